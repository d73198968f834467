// Keeps the tasks that are selected, whichever rows are in view.

/** @type {Map<string, string>} each one's title, by its id */
const selected = new Map();

/**
 * @param {Element} within
 * @returns {[string, string][]} the id and the title of each row there that can be cancelled
 */
export function rowsIn(within) {
  return [...within.querySelectorAll("input[form=chosen]")].map((box) => [box.value, box.closest(".row").querySelector(".what a").textContent]);
}

/** @returns {[string, string][]} */
export const selection = () => [...selected];

function show() {
  for (const id of selected.keys()) {
    // One that has ended is still listed, but has no box.
    if (document.getElementById(`task-${id}`)?.querySelector("input") === null) selected.delete(id);
  }
  const boxes = [...document.querySelectorAll("input[form=chosen]")];
  for (const box of boxes) box.checked = selected.has(box.value);
  const unseen = selected.size - boxes.filter((box) => box.checked).length;
  const count = document.getElementById("chosen-count");
  if (count) count.textContent = selected.size === 0 ? "" : `${selected.size} selected${unseen ? `, ${unseen} not shown` : ""}`;
}

export function watchSelection() {
  document.addEventListener("input", ({ target }) => {
    if (!target.matches("input[form=chosen]")) return;
    if (target.checked) selected.set(...rowsIn(target.closest(".row"))[0]);
    else selected.delete(target.value);
    show();
  });
  document.addEventListener("reset", ({ target }) => {
    if (target.id !== "chosen") return;
    selected.clear();
    show();
  });
  document.addEventListener("drawing", show);
}
