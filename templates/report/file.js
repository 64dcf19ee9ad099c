// One file: the original beside the port, with its findings in place.

const KINDS = { rename: "Rename", meaning: "Rewrite", build: "Build change" };
const MOST_ROWS = 600;

async function fileView(filter) {
  const { file: path, line } = state();
  const file = files.get(path);
  if (!file) return { body: empty(`This report has no edit or finding in ${path}.`) };
  const source = await loadSource(file);
  const order = fileRows(filter).map((row) => row.file);
  const neighbour = (id, step, label) => {
    const other = order[order.indexOf(file) + step];
    return other && el("a.button", { id, href: lineLink(other, ""), title: other.path }, label);
  };
  const jumps = SEVERITIES.map((severity) => {
    const lines = new Set(file.findings.filter(({ cause }) => cause.severity === severity).map((item) => item.line));
    const links = el("span");
    const jump = (n) => el("a.place", { href: lineLink(file, n) }, `${n}`);
    return lines.size && el("span.jumps", {}, badge(severity), lines.size > 1 ? " lines" : " line",
      links, paged(links, [...lines].sort((a, b) => a - b), jump, 8, 100));
  });
  const heading = el("div.file-heading", {},
    el("h1", {}, path),
    el("span.muted", {}, `${counted(portedSites(file), "site")} ported`),
    el("span.steps", {}, neighbour("previous-file", -1, "← Previous"), neighbour("next-file", 1, "Next →")),
    file.findings.length && el("div", {}, jumps));
  if (!source) return { body: el("div.card.file", {}, heading, empty(whyNoSource(file)), notes(file.findings)) };

  const status = el("output.rule", { id: "rule" }, "Point at an edit, or press j, to see the rule that made it.");
  const describe = ({ target }) => {
    const edit = target.closest("ins, del") ?? (target.matches("tr") && target.querySelector("ins, del"));
    if (edit) status.replaceChildren(el("b", {}, edit.title));
  };
  const diff = diffTable(file, source, Number(line));
  return { body: el("div.card.file", { onmouseover: describe, onfocusin: describe }, heading, diff, status) };
}

function notes(items, explained = new Set()) {
  return [...groupBy(items, ({ cause, message }) => `${cause.index} ${message}`).values()].map(([{ cause, message }]) => {
    const details = el(`details.inline.${cause.severity}`, {},
      el("summary", {}, badge(cause.severity), " ", prose(message), " ",
        el("a", { href: `#view=findings&cause=${cause.index}` }, cause.id)),
      explanation(cause));
    details.open = !explained.has(cause);
    explained.add(cause);
    return details;
  });
}

function diffTable(file, source, target) {
  const { ported, ranges } = applyEdits(source);
  const mark = (tag, { start, end }, { kind, rule }) => (
    { start, end, make: (nodes) => el(`${tag}.${kind}`, { title: `${KINDS[kind]} by ${rule}` }, nodes) }
  );
  const before = new Listing(file.path, source.text, source.edits.map((edit) => mark("del", edit, edit)));
  const after = new Listing(file.path, ported, source.edits.map((edit, i) => mark("ins", ranges[i], edit)));
  const findingsAt = groupBy(file.findings, ({ line }) => Math.max(Math.min(line, before.length), 1));
  const rows = alignLines(before, after, source.edits).map(([left, right]) => ({
    left,
    right,
    isChanged: left === null || right === null || before.plain(left) !== after.plain(right),
    isTarget: left !== null && left + 1 === target,
    found: (left !== null && findingsAt.get(left + 1)) || [],
  }));

  const explained = new Set();
  const side = (listing, index, name, label) => (index === null
    ? [el("td.n.none"), el("td.none")]
    : [el(`td.n.${name}`, {}, label), el(`td.${name}`, {}, listing.line(index))]);
  const render = ({ left, right, isChanged, isTarget, found }) => [
    el(`tr.line.${isChanged ? "changed" : ""}.${isTarget ? "target" : ""}.${isChanged || found.length ? "item" : ""}`,
      { tabindex: -1 },
      side(before, left, "before", el("a", { href: lineLink(file, left + 1), tabindex: -1 }, `${left + 1}`)),
      side(after, right, "after", `${right + 1}`)),
    found.length ? el("tr", {}, el("td", { colspan: 4 }, notes(found, isTarget ? new Set() : explained))) : [],
  ].flat();

  // A fold opens a part at a time, so that a huge file stays quick.
  const fold = (hidden) => {
    const open = () => {
      const added = hidden.slice(0, MOST_ROWS).flatMap(render);
      row.replaceWith(...added, ...fold(hidden.slice(MOST_ROWS)));
      added[0].focus({ preventScroll: true });
    };
    const isQuiet = !hidden.some((item) => item.isChanged || item.found.length);
    const label = `Show ${counted(hidden.length, isQuiet ? "unchanged line" : "more line")}`;
    const row = el("tr.fold", {}, el("td", { colspan: 4 }, el("button", { type: "button", onclick: open }, label)));
    return hidden.length ? [row] : [];
  };
  const body = el("tbody");
  let next = 0;
  for (const index of rowsToShow(rows)) {
    const gap = rows.slice(next, index);
    body.append(...(gap.length > 2 ? fold(gap) : gap.flatMap(render)), ...render(rows[index]));
    next = index + 1;
  }
  body.append(...fold(rows.slice(next)));
  return el("table.diff", {},
    el("colgroup", {}, el("col.n"), el("col"), el("col.n"), el("col")),
    el("thead", {}, el("tr", {}, el("th"), el("th", {}, "CUDA"), el("th"), el("th", {}, data.target))),
    body);
}

function rowsToShow(rows) {
  const matters = (row) => row.isChanged || row.isTarget || row.found.length;
  const near = [...rows.keys()].filter((i) => rows.slice(Math.max(i - 3, 0), i + 4).some(matters));
  const first = Math.max(near.findIndex((i) => rows[i].isTarget) - MOST_ROWS / 2, 0);
  return near.slice(first, first + MOST_ROWS);
}
