// Shows the view that the address names, and connects the controls.

const VIEWS = new Map(Object.entries({
  findings: findingsView, unmapped: unmappedView, ptx: ptxView, files: filesView, file: fileView,
  programs: programsView, rewrites: rewritesView,
}));
const FIELDS = ["q", "library", "path", "program", "status"];
const form = byId("filters");
const severityBoxes = [...form.elements.severity];
let shown = {};

async function show() {
  const [address, now, place] = [location.hash, state(), history.state];
  const view = VIEWS.has(now.view) ? now.view : "overview";
  const { summary = "", body = [], table: rows } = view === "overview" ? {} : await VIEWS.get(view)(filterOf(now));
  if (address !== location.hash) return;

  const isSamePage = shown.view === now.view && shown.file === now.file;
  const listScroll = document.querySelector(".causes")?.scrollTop;
  const hadFocus = document.querySelector("main").contains(document.activeElement);
  byId("view").replaceChildren(...[body].flat());
  byId("tally").value = summary;
  byId("overview").hidden = view !== "overview";
  byId("view").hidden = view === "overview";
  byId("exports").hidden = !rows;
  form.hidden = view === "overview" || view === "file";
  showControls(view, now);
  shown = { ...now, address, rows, name: `${data.source}-${view}` };
  if (place) return restorePlace(place);

  scrollTo(0, 0);
  const cause = document.querySelector(".cause[aria-current=true]");
  if (cause && isSamePage) document.querySelector(".causes").scrollTop = listScroll;
  cause?.scrollIntoView({ block: "nearest" });
  if (hadFocus) (cause ?? byId("view")).focus({ preventScroll: true });
  const target = document.querySelector(".target");
  target?.scrollIntoView({ block: "center" });
  target?.focus();
}

function showControls(view, now) {
  for (const name of TABS) {
    byId(`tab-${name}`).href = link({ view: name });
    byId(`tab-${name}`).setAttribute("aria-current", name === (view === "file" ? "files" : view));
  }
  for (const name of FIELDS) byId(name).value = now[name] ?? "";
  for (const box of severityBoxes) box.checked = (now.severity ?? "").includes(box.value);
  byId("clear").href = `#view=${view}`;
  byId("clear").hidden = !FILTERS.some((name) => now[name]);
}

function applyFilters() {
  const severity = severityBoxes.filter((box) => box.checked).map((box) => box.value).join(",");
  const fields = Object.fromEntries(FIELDS.map((name) => [name, byId(name).value]));
  replaceAddress(link({ view: state().view, by: state().by, severity, ...fields }));
}

function addOptions(id, names) {
  const sorted = [...new Set(names)].sort((a, b) => a.localeCompare(b));
  for (const name of sorted) byId(id).append(el("option", { value: name }, name));
  byId(id).hidden = !sorted.length;
}

addEventListener("hashchange", show);
addEventListener("storage", () => { loadMarks(); showMarks(); });
form.addEventListener("input", applyFilters);
form.addEventListener("submit", (event) => event.preventDefault());
byId("theme").addEventListener("click", toggleTheme);
byId("show-keys").addEventListener("click", KEYS.get("?"));
byId("skip").addEventListener("click", () => byId(byId("view").hidden ? "overview" : "view").focus());
byId("as-csv").addEventListener("click", () => download(`${shown.name}.csv`, asCsv(shown.rows()), "text/csv"));
byId("as-markdown").addEventListener("click", () => download(`${shown.name}.md`, asMarkdown(shown.rows()), "text/markdown"));
// The header wraps in a narrow window, and what sticks under it must follow.
new ResizeObserver(([{ target }]) => document.documentElement.style.setProperty("--header", `${target.offsetHeight}px`))
  .observe(document.querySelector("header"));

const libraryUsers = [...[...files.values()].flatMap((file) => file.sites), ...data.causes, ...rewrites];
addOptions("library", libraryUsers.map(({ library }) => library));
addOptions("program", programs.keys());
const openFindings = findings.filter(STATUSES.open);
const totals = {
  findings: openFindings.length, unmapped: subjectsOf(openFindings.filter(isUnmapped)).length, ptx: ptx.length, files: files.size,
  programs: programs.size, rewrites: rewrites.length,
};
for (const [name, count] of Object.entries(totals)) byId(`tab-${name}`).lastElementChild.append(number(count));
document.documentElement.style.colorScheme = stored("porter:theme") ?? "";
loadMarks();
showMarks();
show();
