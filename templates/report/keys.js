// The keyboard.

const TABS = ["overview", "findings", "unmapped", "ptx", "files", "programs", "rewrites"];

/** Focus the next item. What a fold or a "Show more" hides is opened on the way. */
function stepThrough(selector, direction, within = "#view", from = document.activeElement) {
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const openers = `${within} :is(.hides-items, :not(.chips, .jumps, h4) > .more):not([hidden])`;
  for (;;) {
    const beyond = [...document.querySelectorAll(`${selector}, ${openers}`)].filter((item) => from.compareDocumentPosition(item) & side);
    const next = beyond.at(direction > 0 ? 0 : -1);
    if (!next?.matches("button")) {
      next?.focus();
      return next;
    }
    if (next.matches(".more") && direction < 0) from = next;
    else next.click();
  }
}

function step(direction) {
  const chosen = document.querySelector(".cause[aria-current=true]");
  if (byId("view").hidden) return stepThrough("#start li > a, #programs li > a", direction, "#start");
  if (!document.querySelector(".causes")) return stepThrough("#view .item", direction);
  const next = stepThrough(".cause", direction, ".causes", chosen ?? undefined);
  return next && replaceAddress(next.hash);
}

function stepInside(direction) {
  return state().view === "findings" ? stepThrough("#view .finding", direction, ".detail") : stepRewrite(direction);
}

function markHere() {
  const here = document.activeElement;
  const holder = here.closest(".site, .inline") ?? (here.matches("tr") && here.nextElementSibling?.closest(".notes"));
  for (const box of holder ? holder.querySelectorAll("input.done") : []) box.click();
}

function search() {
  if (!form.hidden) return byId("q").focus();
  savePlace();
  history.pushState(null, "", link({ view: "findings" }));
  return show().then(() => byId("q").focus());
}

const KEYS = new Map(Object.entries({
  ...Object.fromEntries(TABS.map((name, index) => [index + 1, () => byId(`tab-${name}`).click()])),
  "/": search,
  j: () => step(1),
  k: () => step(-1),
  n: () => stepInside(1),
  p: () => stepInside(-1),
  x: markHere,
  "]": () => byId("next-file")?.click(),
  "[": () => byId("previous-file")?.click(),
  t: toggleTheme,
  "?": () => byId("keys").showModal(),
}));

addEventListener("keydown", (event) => {
  if (event.target.matches("input[type=search], select")) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.target.matches("select"))) return;
    event.target.blur();
  } else if (KEYS.has(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
    KEYS.get(event.key)();
  } else {
    return;
  }
  event.preventDefault();
});
