// The views that are lists: unmapped APIs, inline PTX and files.

/** A heading that starts with # is over figures. */
function table(headings, rows, render) {
  const body = el("tbody");
  const head = headings.map((text) => el(`th.${text[0] === "#" ? "figure" : ""}`, {}, text.replace("#", "")));
  return el("div.card", {}, el("table.list", {}, el("thead", {}, el("tr", {}, head)), body), paged(body, rows, render, 200));
}

const figure = (count, kind = "") => el(`td.figure.${count ? kind : "muted"}`, {}, count ? number(count) : "–");

const isUnmapped = (finding) => finding.cause.unmapped;

function unmappedView(filter) {
  const matches = findings.filter(isUnmapped).filter(filter.finding);
  const summary = `${counted(subjectsOf(matches).length, "name")}, ${counted(matches.length, "site")}`;
  if (!matches.length) return { summary, body: empty(findings.some(isUnmapped) ? "No name matches." : "Every API in use is mapped.") };
  const libraries = largestFirst(groupBy(matches, (finding) => finding.cause.library));
  return { summary, body: libraries.map(unmappedCard) };
}

function unmappedCard([library, all]) {
  const list = el("div");
  const row = ([cause, items]) => {
    const chips = subjectChips(cause, subjectsOf(items), "", 12);
    chips.querySelector("a")?.classList.add("item");
    return el("div.pair.unmapped", {},
      el("p", {}, el("b", {}, cause.title), el("br"),
        cause.why !== `${cause.title}.` && el("span.muted", {}, prose(cause.why)), " ", prose(cause.advice)),
      chips);
  };
  return el("section.card", {},
    el("div.headline", {}, el("b", {}, library), el("span.muted", {}, spread(all))),
    list, paged(list, largestFirst(groupBy(all, (finding) => finding.cause)), row, 50));
}

const FIDELITY = { left: "blocker", approximate: "review", emulated: "note", exact: "clear" };

function ptxView(filter) {
  const matches = ptx.filter(filter.statement);
  const counts = groupBy(matches, (statement) => statement.fidelity);
  const kinds = Object.keys(FIDELITY).filter((fidelity) => counts.has(fidelity));
  const summary = kinds.map((fidelity) => `${number(counts.get(fidelity).length)} ${fidelity}`).join(", ");
  if (!matches.length) return { summary, body: empty(ptx.length ? "No statement matches." : "There is no inline PTX.") };
  const groups = kinds.flatMap((fidelity) =>
    largestFirst(groupBy(counts.get(fidelity), ({ source, translation }) => `${source}\0${translation}`)));
  const list = el("div");
  return { summary, body: [list, paged(list, groups, ([, statements]) => ptxCard(statements), 50)] };
}

function ptxCard(statements) {
  const [first] = statements;
  const notes = [...groupBy(findingsOf(first), (finding) => finding.cause).values()];
  const places = el("span.places");
  const more = paged(places, statements, ({ file, line }) => placeLink(file, line), 2, 50);
  places.firstChild.classList.add("item");
  const label = first.fidelity === "left" ? "left as it is" : first.fidelity;
  const noted = notes.map(([note]) => [el("p", {}, el("b", {}, isRepeat(note) ? note.subject : prose(note.message))), explanation(note.cause)]);
  return el("article.card.statement", {},
    el("h4", {}, badge(FIDELITY[first.fidelity], label), places, more),
    el("div.pair", {}, codeBlock(first.source), el("div", {}, first.fidelity !== "left" && codeBlock(first.translation), noted)));
}

/** The files that pass the filter, those with the most to do first. */
function fileRows(filter) {
  const rows = [...files.values()].filter(filter.file).map((file) => {
    const groups = groupBy(file.findings.filter(filter.finding), (finding) => finding.cause.severity);
    return { file, counts: SEVERITIES.map((severity) => groups.get(severity)?.length ?? 0) };
  });
  return rows.sort((a, b) => b.counts[0] - a.counts[0] || b.counts[1] - a.counts[1]);
}

const portedSites = (file) => Object.values(file.sites).reduce((sum, count) => sum + count, 0);

function filesView(filter) {
  const rows = fileRows(filter);
  const summary = counted(rows.length, "file");
  if (!rows.length) return { summary, body: empty("No file matches.") };
  return {
    summary,
    body: table(["File", "#Blockers", "#To review", "#Notes", "#Ported sites", "#Rewrites"], rows, ({ file, counts }) =>
      el("tr", {},
        el("td.path", {}, el("a.item", { href: lineLink(file, "") }, file.path)),
        counts.map((count, i) => figure(count, SEVERITIES[i])),
        figure(portedSites(file)),
        figure(file.rewrites))),
  };
}
