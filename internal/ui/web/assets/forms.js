// Sends the page's forms without leaving it.
import { headers, leave, refresh, signedOut } from "./live.js";
import { rowsIn, selection } from "./selection.js";
import { withLocalTimes } from "./times.js";

let noticeTimer = 0;
/** How many tasks a dialog names. */
const namedTasks = 8;

/** @param {{ok: boolean, message: string}} outcome */
function announce({ ok, message }) {
  const notice = document.getElementById("notice");
  notice.textContent = withLocalTimes(message);
  notice.classList.toggle("wrong", !ok);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), ok ? 8000 : 20_000);
}

/**
 * @param {HTMLFormElement} form
 * @param {[string, string][]} tasks the ids and titles of those that it is about
 * @returns {Promise<boolean>}
 */
function confirmed(form, tasks) {
  const dialog = document.getElementById("confirm");
  document.getElementById("question").textContent = form.id === "chosen" ? `Cancel ${tasks.length} selected task${tasks.length === 1 ? "" : "s"}?` : form.dataset.confirm;
  const lines = tasks.slice(0, namedTasks).map(([id, title]) => `${id} ${title}`);
  if (tasks.length > namedTasks) lines.push("and more");
  document.getElementById("which").replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
  document.getElementById("consequence").textContent = form.dataset.consequence;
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
  let tasks = form.hasAttribute("data-rows") ? rowsIn(form.closest(".card")) : [];
  if (form.id === "chosen") {
    tasks = selection();
    body.delete("task");
    for (const [id] of tasks) body.append("task", id);
  }
  if (form.ariaBusy === "true" || (form.dataset.confirm && !(await confirmed(form, tasks)))) return;
  form.ariaBusy = "true";
  try {
    const reply = await fetch(path, { method: "POST", headers, body });
    if (reply.status === signedOut) return leave();
    const outcome = await reply.json();
    if (outcome.ok) form.reset();
    if (outcome.to) {
      sessionStorage.setItem("notice", outcome.message);
      return location.assign(outcome.to);
    }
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
  const fromLastPage = sessionStorage.getItem("notice");
  sessionStorage.removeItem("notice");
  if (fromLastPage) announce({ ok: true, message: fromLastPage });
  document.addEventListener("submit", (event) => {
    if (event.target.matches("[data-action], #filters")) event.preventDefault();
    if (event.target.matches("[data-action]")) send(event.target);
  });
  document.addEventListener("input", ({ target }) => target.closest("#filters") && filter(target.form));
  document.addEventListener("keydown", shortcut);
  document.addEventListener("click", ({ target }) => target.closest("#account") || document.getElementById("account")?.removeAttribute("open"));
}
