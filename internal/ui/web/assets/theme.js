// Applies the chosen theme before the page is first drawn, and lets its button change it.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  root.dataset.theme = localStorage.getItem("theme") ?? "";

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || !event.target.closest("#theme")) return;
    // The choice is between the system's theme and the other one.
    const other = system.matches ? "light" : "dark";
    root.dataset.theme = root.dataset.theme === other ? "" : other;
    localStorage.setItem("theme", root.dataset.theme);
  });
}
