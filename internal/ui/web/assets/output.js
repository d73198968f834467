// Keeps a task's output on its page current.

/** How many characters the page holds. Older ones are dropped. */
const limit = 256 * 1024;

/** @type {{view: HTMLElement, stream: EventSource} | undefined} */
let following;

/**
 * @typedef {object} Edit The server says what each field means, in output.go.
 * @property {boolean} anew
 * @property {boolean} cut
 * @property {number} drop
 * @property {string} text
 * @property {number} offset
 * @property {boolean} done
 */

/**
 * @param {HTMLElement} view
 * @param {Edit} edit
 */
function apply(view, { anew, cut, drop, text, offset }) {
  const atEnd = view.scrollHeight - view.scrollTop - view.clientHeight < 40;
  const notice = document.getElementById("output-cut");
  view.normalize();
  const shown = view.firstChild ?? view.appendChild(new Text());
  if (anew) {
    if (shown.data !== text) shown.data = text; // Equal text keeps its selection.
    notice.hidden = !cut || !text;
  } else {
    shown.replaceData(Math.max(0, shown.length - drop), drop, text);
  }
  if (shown.length > limit) {
    shown.deleteData(0, shown.length - limit);
    notice.hidden = false;
  }
  view.dataset.offset = offset;
  if (atEnd) view.scrollTop = view.scrollHeight;
}

function stop() {
  following?.stream.close();
  following = undefined;
}

function follow() {
  const view = document.getElementById("output-text");
  if (document.hidden || following?.view !== view) stop();
  if (document.hidden || !view || following) return;
  const { settled, bytes } = view.parentElement.dataset;
  if (settled === "true" && Number(view.dataset.offset) >= Number(bytes)) return;
  const stream = new EventSource(view.dataset.stream);
  following = { view, stream };
  stream.onmessage = ({ data }) => {
    const edit = JSON.parse(data);
    apply(view, edit);
    if (edit.done) stop();
  };
  stream.onerror = stop; // It starts again the next time that the page is drawn.
}

export function followOutput() {
  const view = document.getElementById("output-text");
  // A finished answer is read from its start, and a log from its end.
  if (view && (view.dataset.prose !== "true" || view.parentElement.dataset.settled !== "true")) view.scrollTop = view.scrollHeight;
  document.addEventListener("drawn", follow);
  document.addEventListener("visibilitychange", follow);
  follow();
}
