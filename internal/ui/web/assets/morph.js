/**
 * Makes an element match a newer drawing of it. What is the same stays in place, and
 * so keeps its focus, selection, scroll position and typed text.
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.hasAttribute("data-keep")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // Whether a part is unfolded, or a form is being sent, is the viewer's.
    if (name === "open" || name === "aria-busy" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }

  const wanted = new Set([...fresh.children].map((child) => child.id));
  const named = new Map();
  for (const child of [...old.children].filter((child) => child.id)) {
    if (wanted.has(child.id)) named.set(child.id, child);
    else drop(child);
  }
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    while (next?.classList?.contains("left-over") && next.id !== node.id) next = next.nextSibling;
    const match = node.id ? named.get(node.id) : next && !next.id && next.nodeName === node.nodeName ? next : undefined;
    if (match && match === next) next = next.nextSibling;
    else old.insertBefore(match ?? node, next);
    if (match instanceof Element) morph(match, node);
    else if (match && match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  while (next) {
    const spare = next;
    next = next.nextSibling;
    drop(spare);
  }
}

/**
 * Removes a part, unless something has been typed there. That stays to be copied, but cannot be sent.
 * @param {ChildNode} node
 */
function drop(node) {
  const typed = node instanceof Element && [...node.querySelectorAll("textarea")].some((field) => field.value);
  if (!typed) return node.remove();
  node.classList.add("left-over");
  for (const button of node.querySelectorAll("button")) button.disabled = true;
}

/**
 * Notes where the keyboard is. A part that moves, or is drawn anew in another list, loses the focus.
 * @returns {() => void} what puts it back
 */
export function noteFocus() {
  const controls = "a, button, input, select, summary, textarea, [tabindex]";
  const focused = document.activeElement;
  const part = focused?.closest("main [id]");
  if (!part) return () => {};
  const alike = (/** @type {Element} */ within) => [within, ...within.querySelectorAll(controls)].filter((e) => e.tagName === focused.tagName);
  const place = alike(part).indexOf(focused);
  return () => {
    if (document.activeElement !== document.body) return;
    const again = document.getElementById(part.id);
    const target = again && (alike(again)[place] ?? again.querySelector(controls));
    (target ?? document.getElementById("main")).focus({ preventScroll: true });
  };
}
