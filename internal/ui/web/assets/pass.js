// A page's pass is the half of a sign-in that no other port is sent. So before
// anything is drawn, it moves from the address bar to storage that is this port's alone.
{
  const { store, resume } = document.currentScript.dataset;
  const address = new URL(location.href);
  const shown = address.searchParams.get("pass");
  if (shown !== null) {
    address.searchParams.delete("pass");
    history.replaceState(null, "", address);
  }
  if (store) localStorage.setItem("pass", store);

  // A redirect keeps the anchor of the address that was called, and so a sign-in keeps a citation's.
  document.addEventListener("submit", ({ target }) => {
    if (target.id === "sign-in") target.action = `/sign-in${location.hash}`;
  });

  // A page that was asked for without the pass, as by a reload or a bookmark, is asked for again.
  const stored = resume && localStorage.getItem("pass");
  if (stored && stored !== shown) {
    document.documentElement.hidden = true;
    address.searchParams.set("pass", stored);
    location.replace(address);
  }
}
