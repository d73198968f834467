// Sends the page's forms without leaving it.
import { headers, leave, refresh, signedOut } from "./live.js";

let noticeTimer = 0;
/** The ids of the ticked tasks. A row that moves to another list is drawn anew, without its tick. */
const chosen = new Set();

/** @param {{ok: boolean, message: string}} outcome */
function announce({ ok, message }) {
  const notice = document.getElementById("notice");
  notice.textContent = message;
  notice.classList.toggle("wrong", !ok);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), ok ? 8000 : 20_000);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<boolean>}
 */
function confirmed(form) {
  const dialog = document.getElementById("confirm");
  document.getElementById("question").textContent = form.id === "chosen" ? `${form.dataset.confirm} (${ticked().length} selected)` : form.dataset.confirm;
  document.getElementById("yes").textContent = form.dataset.yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"), { once: true }));
}

/** @param {HTMLFormElement} form */
async function send(form) {
  // What is sent is what was there when the viewer asked, however the page changes meanwhile.
  const path = form.getAttribute("action");
  const body = new URLSearchParams(new FormData(form));
  for (const { name, value } of form.querySelectorAll("[type=datetime-local]")) {
    if (value) body.set(name, new Date(value).toJSON() ?? value);
  }
  if (form.ariaBusy === "true" || (form.dataset.confirm && !(await confirmed(form)))) return;
  form.ariaBusy = "true";
  try {
    const reply = await fetch(path, { method: "POST", headers, body });
    if (reply.status === signedOut) return leave();
    const outcome = await reply.json();
    if (outcome.ok) form.reset();
    announce(outcome);
  } catch {
    announce({ ok: false, message: "There was no answer, so that may not have happened." });
  }
  form.ariaBusy = null;
  // The button may be gone from the next drawing, and the keyboard's place with it.
  const keepPlace = () => document.activeElement === document.body && document.getElementById("main").focus({ preventScroll: true });
  document.addEventListener("drawn", keepPlace, { once: true });
  refresh();
}

const ticked = () => document.querySelectorAll("[form=chosen]:checked");

function showChosen() {
  for (const box of document.querySelectorAll("[form=chosen]")) box.checked = chosen.has(box.value);
  const count = document.getElementById("chosen-count");
  if (count) count.textContent = `${ticked().length} selected`;
}

/** @param {HTMLInputElement} box */
function choose(box) {
  if (box.checked) chosen.add(box.value);
  else chosen.delete(box.value);
  showChosen();
}

/** @param {HTMLFormElement} form */
function filter(form) {
  const query = new URLSearchParams([...new FormData(form)].filter(([name, value]) => value && name !== "pass"));
  history.replaceState(null, "", query.size ? `?${query}` : location.pathname);
  refresh();
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const search = document.getElementById("search");
  if (event.key === "/" && search && !event.target.matches("input:not([type=checkbox]), textarea, select")) {
    event.preventDefault();
    search.focus();
  } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.matches("textarea")) {
    event.target.form.requestSubmit();
  } else if (event.key === "Escape") {
    document.getElementById("account")?.removeAttribute("open");
  }
}

export function watchForms() {
  document.addEventListener("submit", (event) => {
    if (event.target.matches("[data-action], #filters")) event.preventDefault();
    if (event.target.matches("[data-action]")) send(event.target);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.closest("#filters")) filter(target.form);
    else if (target.matches("[form=chosen]")) choose(target);
  });
  document.addEventListener("reset", ({ target }) => target.id === "chosen" && chosen.clear());
  document.addEventListener("drawn", showChosen);
  document.addEventListener("keydown", shortcut);
  document.addEventListener("click", ({ target }) => target.closest("#account") || document.getElementById("account")?.removeAttribute("open"));
}
