// The views that are lists: unmapped APIs, inline PTX and files.

/** A heading that starts with # is over figures. */
function table(headings, rows, render) {
  const body = el("tbody");
  const head = headings.map((text) => el(`th.${text[0] === "#" ? "figure" : ""}`, {}, text.replace("#", "")));
  return el("div.card", {}, el("table.list", {}, el("thead", {}, el("tr", {}, head)), body), paged(body, rows, render, 200));
}

const figure = (count, kind = "", href = "") => el(`td.figure.${count ? kind : "muted"}`, {},
  count ? (href ? el("a", { href, tabindex: -1 }, number(count)) : number(count)) : "–");

const countsBySeverity = (items) => SEVERITIES.map((severity) => items.filter(({ cause }) => cause.severity === severity).length);

const isUnmapped = (finding) => finding.isUnmapped;

/** It says no more than was checked. */
function whyNoneUnmapped() {
  const open = findings.filter(STATUSES.open);
  if (open.some(isUnmapped)) return "No name matches.";
  const blockers = countsBySeverity(open)[0];
  const unread = new Set(open.filter(({ cause }) => cause.id === "not-analysed").map(({ file }) => file)).size;
  return [
    "porter found no name without a match.",
    blockers ? `Findings has ${counted(blockers, "blocker")} of other kinds.` : "",
    unread ? `It could not fully analyse ${counted(unread, "file")}.` : "",
  ].join(" ");
}

function unmappedView(filter) {
  const matches = findings.filter(isUnmapped).filter(filter.finding);
  const summary = `${counted(subjectsOf(matches).length, "name")}, ${counted(matches.length, "finding")}`;
  if (!matches.length) return { summary, body: empty(whyNoneUnmapped()) };
  const libraries = largestFirst(groupBy(matches, (finding) => finding.cause.library));
  return { summary, body: libraries.map(unmappedCard), table: () => findingsTable(matches) };
}

function unmappedCard([library, all]) {
  const list = el("div");
  const row = ([cause, items]) => {
    const names = subjectChips(cause, subjectsOf(items), "", 12);
    names.querySelector("a")?.classList.add("item");
    return el("div.pair.unmapped", {},
      el("p", {}, el("b", {}, cause.title), el("br"),
        cause.why !== `${cause.title}.` && el("span.muted", {}, prose(cause.why)), " ", prose(cause.advice)),
      names);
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
  return {
    summary,
    body: [list, paged(list, groups, ([, statements]) => ptxCard(statements), 50)],
    table: () => [
      ["file", "line", "fidelity", "source", "translation"],
      ...matches.map((item) => [item.file.path, item.line, item.fidelity, item.source, item.translation]),
    ],
  };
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

/** The files that pass the filter, those with the most to do first. Each count is of what passes it. */
function fileRows(filter) {
  const rows = [...files.values()].filter(filter.file).map((file) => ({
    file,
    counts: [...countsBySeverity(file.findings.filter(filter.finding)), filter.ported(file), file.rewrites.filter(filter.rewrite).length],
  }));
  return rows.sort((a, b) => b.counts[0] - a.counts[0] || b.counts[1] - a.counts[1]);
}

function filesView(filter) {
  const rows = fileRows(filter);
  const summary = counted(rows.length, "file");
  if (!rows.length) return { summary, body: empty("No file matches.") };
  const figures = (counts) => counts.map((count, i) => figure(count, SEVERITIES[i]));
  const body = table(["File", "#Blockers", "#To review", "#Notes", "#Ported", "#Rewrites"], rows, ({ file, counts }) =>
    el("tr", {}, el("td.path", {}, el("a.item", { href: lineLink(file, "") }, fileName(file))), figures(counts)));
  const totals = rows[0].counts.map((_, i) => sum(rows.map(({ counts }) => counts[i])));
  body.querySelector("thead").append(el("tr", { id: "totals" }, el("td", {}, "Total"), figures(totals)));
  return {
    summary,
    body,
    table: () => [["file", "new name", ...SEVERITIES, "ported", "rewrites"], ...rows.map(({ file, counts }) => [file.path, file.newPath, ...counts])],
  };
}
