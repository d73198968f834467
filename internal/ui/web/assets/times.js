// Writes the page's times on the viewer's clock.

/** @type {Intl.DateTimeFormatOptions} */
const clock = { hour: "2-digit", minute: "2-digit" };
const formats = {
  date: new Intl.DateTimeFormat(undefined, { weekday: "short", day: "numeric", month: "short", ...clock }),
  otherYear: new Intl.DateTimeFormat(undefined, { year: "numeric", day: "numeric", month: "short", ...clock }),
  exact: new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", ...clock, second: "2-digit", fractionalSecondDigits: 3 }),
  full: new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeStyle: "long" }),
  hour: new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" }),
  day: new Intl.DateTimeFormat(undefined, { weekday: "short" }),
};

/** How far the server's clock is ahead of the viewer's, in milliseconds. */
let skew = 0;

/** @param {Document} page one that has just arrived */
export function setClock(page) {
  const ahead = Date.parse(page.getElementById("main").dataset.now) - Date.now();
  skew = Math.abs(ahead) > 2000 ? ahead : 0;
}

/**
 * @param {number} ms
 * @returns {string} at most two units, such as "3m 12s"
 */
function span(ms) {
  const s = Math.max(0, Math.floor(ms / 1000));
  const parts = [[Math.floor(s / 86400), "d"], [Math.floor(s / 3600) % 24, "h"], [Math.floor(s / 60) % 60, "m"], [s % 60, "s"]];
  const first = parts.findIndex(([n], i) => n > 0 || i === 3);
  return parts.slice(first, first + 2).map(([n, unit]) => n + unit).join(" ");
}

/** @type {Record<string, (at: Date, ago: number) => string>} */
const writers = {
  elapsed: (_, ago) => span(ago),
  relative: (_, ago) => (ago < -1000 ? `in ${span(-ago)}` : ago < 60_000 ? "just now" : `${span(ago).split(" ")[0]} ago`),
  date: (at) => (at.getFullYear() === new Date().getFullYear() ? formats.date : formats.otherYear).format(at),
  exact: (at) => formats.exact.format(at),
};

/**
 * @param {string} message one that gives its times as RFC 3339 does
 * @returns {string}
 */
export function withLocalTimes(message) {
  return message.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) => writers.date(new Date(time), 0));
}

/**
 * @param {Document} page
 * @param {string} [only] a selector, for the times that change as time passes
 */
export function localise(page, only) {
  for (const time of page.querySelectorAll(only ?? "time")) {
    const at = new Date(time.dateTime);
    const text = writers[time.dataset.as](at, Date.now() + skew - at);
    if (time.textContent !== text) time.textContent = text;
    time.title ||= formats.full.format(at);
  }
  if (only) return;
  for (const message of page.querySelectorAll(".empty > p, #failure p, #no-forecast")) {
    for (const part of message.childNodes) if (part.nodeType === Node.TEXT_NODE) part.nodeValue = withLocalTimes(part.nodeValue);
  }
  for (const title of page.querySelectorAll("[data-slot]")) {
    title.textContent = `${formats.date.format(new Date(title.dataset.slot))}: ${title.textContent}`;
  }
  for (const ticks of page.querySelectorAll(".ticks")) {
    const step = ticks.children.length > 40 ? 6 : 3;
    for (const tick of ticks.children) {
      const at = new Date(tick.dataset.tick);
      if (at.getHours() % step !== 0) continue;
      tick.textContent = (at.getHours() === 0 ? formats.day : formats.hour).format(at);
      tick.classList.toggle("day", at.getHours() === 0);
      tick.classList.toggle("minor", at.getHours() % (step * 4) !== 0);
    }
  }
}
