// Keeps the reader's place with each entry of the history, for Back, Forward and a reload.

history.scrollRestoration = "manual";

const pagers = () => [...byId("view").querySelectorAll("button.more")];
const stops = () => [...document.querySelectorAll("main a, main tr.item")];

function savePlace() {
  if (location.hash !== shown.address) return;
  history.replaceState({
    top: scrollY,
    list: document.querySelector(".causes")?.scrollTop,
    pages: pagers().map((button) => button.shown),
    open: [...document.querySelectorAll("main details")].map((details) => details.open),
    focus: stops().indexOf(document.activeElement),
  }, "");
}

async function restorePlace({ top, list, pages, open, focus }) {
  // A longer list may bring buttons of its own, so they are looked up again each time.
  pages.forEach((count, index) => pagers()[index]?.showUpTo(count));
  await Promise.all(parts.values());
  await new Promise((done) => setTimeout(done));
  document.querySelectorAll("main details").forEach((details, index) => { details.open = open[index] ?? details.open; });
  if (list) document.querySelector(".causes")?.scrollTo(0, list);
  stops()[focus]?.focus({ preventScroll: true });
  scrollTo(0, top);
}

function go(address) {
  savePlace();
  location.hash = address;
}

/** Change the address without adding to the history. */
function replaceAddress(address) {
  history.replaceState(null, "", address);
  return show();
}

let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(savePlace, 300);
}, { capture: true });
addEventListener("click", ({ target }) => target.closest("a[href^='#']") && savePlace(), { capture: true });
addEventListener("beforeunload", savePlace);
