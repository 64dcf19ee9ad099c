// Shows the view that the address names, and connects the controls and the keys.

const VIEWS = new Map(Object.entries({
  findings: findingsView, unmapped: unmappedView, ptx: ptxView, files: filesView, file: fileView,
}));
const TABS = ["overview", "findings", "unmapped", "ptx", "files"];
const form = byId("filters");
const severityBoxes = [...form.elements.severity];
let shown = {};

async function show() {
  const [address, now] = [location.hash, state()];
  const view = VIEWS.has(now.view) ? now.view : "overview";
  const { summary = "", body = [] } = view === "overview" ? {} : await VIEWS.get(view)(currentFilter());
  if (address !== location.hash) return;

  const isSamePage = shown.view === now.view && shown.file === now.file;
  const listScroll = document.querySelector(".causes")?.scrollTop;
  const hadFocus = byId("view").contains(document.activeElement);
  byId("view").replaceChildren(...[body].flat());
  byId("tally").value = summary;
  byId("overview").hidden = view !== "overview";
  byId("view").hidden = view === "overview";
  form.hidden = view === "overview" || view === "file";
  showControls(view, now);

  scrollTo(0, 0);
  const cause = document.querySelector(".cause[aria-current=true]");
  if (cause && isSamePage) document.querySelector(".causes").scrollTop = listScroll;
  cause?.scrollIntoView({ block: "nearest" });
  if (hadFocus) cause?.focus();
  const target = document.querySelector(".target");
  target?.scrollIntoView({ block: "center" });
  target?.focus();
  shown = now;
}

function showControls(view, now) {
  for (const name of TABS) {
    byId(`tab-${name}`).href = link({ view: name });
    byId(`tab-${name}`).setAttribute("aria-current", name === (view === "file" ? "files" : view));
  }
  for (const name of ["q", "library", "path"]) byId(name).value = now[name] ?? "";
  for (const box of severityBoxes) box.checked = (now.severity ?? "").includes(box.value);
  byId("clear").href = `#view=${view}`;
  byId("clear").hidden = !FILTERS.some((name) => now[name]);
}

/** Change the address without adding to the history. */
function replaceAddress(address) {
  history.replaceState(null, "", address);
  show();
}

function applyFilters() {
  const severity = severityBoxes.filter((box) => box.checked).map((box) => box.value).join(",");
  const [q, library, path] = ["q", "library", "path"].map((name) => byId(name).value);
  replaceAddress(link({ view: state().view, q, severity, library, path }));
}

function step(direction) {
  const items = [...document.querySelectorAll(byId("view").hidden ? "#start li > a" : "#view .item")];
  const from = document.querySelector(".cause[aria-current=true]") ?? document.activeElement;
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const beyond = items.filter((item) => from.compareDocumentPosition(item) & side);
  const next = beyond.at(direction > 0 ? 0 : -1);
  next?.focus();
  if (next?.matches(".cause")) replaceAddress(next.hash);
}

function search() {
  if (!form.hidden) return byId("q").focus();
  history.pushState(null, "", link({ view: "findings" }));
  show().then(() => byId("q").focus());
}

function toggleTheme() {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

const KEYS = new Map(Object.entries({
  ...Object.fromEntries(TABS.map((name, index) => [index + 1, () => byId(`tab-${name}`).click()])),
  "/": search,
  j: () => step(1),
  k: () => step(-1),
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
addEventListener("hashchange", show);
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
byId("theme").addEventListener("click", toggleTheme);
byId("show-keys").addEventListener("click", KEYS.get("?"));

const libraries = new Set([...files.values()].flatMap((file) => Object.keys(file.sites)).map((name) => name || "Other"));
for (const cause of data.causes) libraries.add(cause.library);
for (const name of [...libraries].sort((a, b) => a.localeCompare(b))) byId("library").append(el("option", { value: name }, name));
const totals = { findings: findings.length, unmapped: subjectsOf(findings.filter(isUnmapped)).length, ptx: ptx.length, files: files.size };
for (const [name, count] of Object.entries(totals)) byId(`tab-${name}`).lastElementChild.append(number(count));
show();
