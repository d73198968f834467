// Keeps the page current, and says when it cannot.
import { morph, noteFocus } from "./morph.js";
import { localise, setClock } from "./times.js";

/** Marks a request as the script's. The server then answers with these statuses instead of errors. */
export const headers = { "Longrein-Refresh": "1" };
export const signedOut = 205;

/** How long a page of each pace goes without being drawn, in milliseconds. */
const intervals = { busy: 1000, watchful: 3000, "": 20_000 };

const main = document.getElementById("main");
// The server draws every page, and has escaped all text in it.
const trusted = globalThis.trustedTypes?.createPolicy("page", { createHTML: (html) => html });

/** @type {EventSource | undefined} */
let stream;
let drawing = false;
let stale = false;
let timer = 0;
let leaving = false;

/** @returns {URL} the page's address, with the pass that says which sign-in it was drawn for */
function withPass() {
  const address = new URL(location.href);
  address.searchParams.set("pass", document.body.dataset.pass);
  return address;
}

/** Has the server say what became of that sign-in. */
export function leave() {
  if (!leaving) location.replace(withPass());
  leaving = true;
}

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

/** @param {boolean} away */
function showAway(away) {
  document.getElementById("away").hidden = !away;
  document.body.classList.toggle("away", away);
}

async function draw() {
  const address = location.href;
  const reply = await fetch(withPass(), { headers, signal: AbortSignal.timeout(15_000) });
  if (reply.status === signedOut) return leave();
  if (reply.status !== 200) throw new Error("the daemon is away");
  const html = await reply.text();
  if (address !== location.href) return; // A filter has changed since.
  // The daemon was away, and has since said which workspace this is.
  if (reply.redirected) history.replaceState(null, "", new URL(reply.url).pathname + location.search + location.hash);
  const page = new DOMParser().parseFromString(trusted?.createHTML(html) ?? html, "text/html");
  setClock(page);
  localise(page);
  document.title = page.title;
  const restoreFocus = noteFocus();
  for (const id of ["top", "main"]) morph(document.getElementById(id), page.getElementById(id));
  document.dispatchEvent(new Event("drawing"));
  restoreFocus();
  showAway(false);
  document.dispatchEvent(new Event("drawn"));
}

/** Draws the page again. However often it is called, drawing takes at most a third of the server's time. */
export async function refresh() {
  stale = true;
  if (drawing) return;
  drawing = true;
  clearTimeout(timer);
  while (stale && !document.hidden) {
    stale = false;
    const began = performance.now();
    await draw().catch(() => showAway(true));
    await pause(Math.min(2 * (performance.now() - began), 2000));
  }
  drawing = false;
  const pace = document.body.classList.contains("away") ? "busy" : main.dataset.pace;
  if (main.dataset.pace !== "still") timer = setTimeout(refresh, intervals[pace]);
}

/** A hidden tab holds no connection, because a browser allows only six to one host. */
function listen() {
  stream?.close();
  if (document.hidden) return;
  const own = (stream = new EventSource(main.dataset.live));
  let refused = false;
  let busy = false; // Other windows have all the streams that the browser can spare.
  own.onmessage = ({ data }) => {
    refused = data === "refused";
    busy = data === "ask again";
    if (main.dataset.pace === "still" && !refused) showAway(false);
    else refresh();
  };
  own.onerror = async () => {
    own.close();
    await pause(refused ? 20_000 : 300); // The page may only be closing.
    if (stream !== own) return;
    if (!refused && !busy) showAway(true);
    await pause(700);
    if (stream === own) listen();
  };
}

export function stayCurrent() {
  document.addEventListener("visibilitychange", listen);
  document.addEventListener("submit", ({ target }) => (leaving ||= target.id === "sign-out"));
  listen();
}
