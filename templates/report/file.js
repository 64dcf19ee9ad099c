// One file: the original beside the port, with its findings in place.

const KINDS = { rename: "Rename", meaning: "Rewrite", build: "Build change" };
const MOST_ROWS = 600;

async function fileView(filter) {
  const { file: path, line } = state();
  const file = files.get(path) ?? files.get(oldPaths.get(path));
  if (!file) return { body: empty(`This report has no edit or finding in ${path}.`) };
  const source = await loadSource(file);
  const order = fileRows(filter).map((row) => row.file);
  const neighbour = (id, step, label) => {
    const other = order[order.indexOf(file) + step];
    return other && el("a.button", { id, href: lineLink(other, ""), title: other.path }, label);
  };
  const jumps = SEVERITIES.map((severity) => {
    const lines = new Set(file.findings.filter(({ cause, isFixed }) => cause.severity === severity && !isFixed).map((item) => item.line));
    const links = el("span");
    const jump = (n) => el("a.place", { href: lineLink(file, n) }, `${n}`);
    return lines.size && el("span.jumps", {}, badge(severity), lines.size > 1 ? " lines" : " line",
      links, paged(links, [...lines].sort((a, b) => a - b), jump, 8, 100));
  });
  const heading = el("div.file-heading", {},
    el("h1", {}, fileName(file)),
    el("span.muted", {}, `${counted(sum(file.sites.map(({ count }) => count)), "place")} ported, ${counted(file.rewrites.length, "rewrite")}`),
    el("span.steps", {}, rewrites.length && action("Next rewrite", () => stepRewrite(1), { title: "n, or p for the previous" }),
      neighbour("previous-file", -1, "← Previous"), neighbour("next-file", 1, "Next →")),
    file.findings.length && el("div", {}, jumps));
  if (!source) return { body: el("div.card.file", {}, heading, empty(whyNoSource(file)), notes(file.findings)) };

  const status = el("output.rule", { id: "rule" }, "Point at an edit, or press j, to see the rule that made it.");
  const describe = ({ target }) => {
    const edits = target.matches("tr") ? target.querySelectorAll("ins, del") : [target.closest("ins, del")];
    const titles = new Set([...edits].filter(Boolean).map((edit) => edit.title));
    if (titles.size) status.replaceChildren(el("b", {}, [...titles].join(" · ")));
  };
  const diff = diffTable(file, source, Number(line));
  return { body: el("div.card.file", { onmouseover: describe, onfocusin: describe }, heading, diff, status) };
}

function notes(items, explained = new Set()) {
  return [...groupBy(items, ({ cause, message, isFixed }) => `${cause.key} ${isFixed} ${message}`).values()].map((same) => {
    const [{ cause, message, isFixed }] = same;
    const details = el(`details.${isFixed ? "fixed" : ""}`, {},
      el("summary", {}, !isFixed && badge(cause.severity), " ", prose(message)),
      explanation(cause),
      el("a", { href: `#view=findings&cause=${cause.key}${isFixed ? "&status=fixed" : ""}` }, `All of this cause: ${cause.id}`));
    details.open = !explained.has(cause) && !isFixed;
    explained.add(cause);
    return el(`div.inline.${isFixed ? "clear" : cause.severity}`, {}, details, doneBox(same));
  });
}

/** Both sides of a file, and their lines in pairs. */
function diffOf(file, source) {
  if (source.diff) return source.diff;
  const { ported, ranges } = applyEdits(source);
  const mark = (tag, { start, end }, { kind, rule, text }) => ({
    start,
    end,
    isGap: start === end && !text,
    make: (nodes) => el(`${tag}.${kind}.${text ? "" : "deleted"}`,
      { title: rule === "hand" ? "Edited by hand" : `${text ? KINDS[kind] : "Deletion"} by ${rule}` }, nodes),
  });
  const before = new Listing(file.path, source.text, source.edits.map((edit) => mark("del", edit, edit)));
  const after = new Listing(file.path, ported, source.edits.map((edit, i) => mark("ins", ranges[i], edit)));
  const rows = alignLines(before, after, source.edits).map(([left, right]) => (
    { left, right, isChanged: left === null || right === null || before.plain(left) !== after.plain(right) }
  ));
  return (source.diff = { before, after, rows });
}

function diffRow(file, { before, after }, { left, right, isChanged }) {
  const side = (listing, index, name, label) => (index === null
    ? [el("td.n.none"), el("td.none")]
    : [el(`td.n.${name}`, {}, label), el(`td.${name}`, {}, listing.line(index))]);
  return el(`tr.line.${isChanged ? "changed" : ""}`, { tabindex: -1, ...(left !== null && { "data-line": left + 1 }) },
    side(before, left, "before", el("a", { href: lineLink(file, left + 1), tabindex: -1 }, `${left + 1}`)),
    side(after, right, "after", `${right + 1}`));
}

const diffFrame = (body, hasHeading) => el("table.diff", {},
  el("colgroup", {}, el("col.n"), el("col"), el("col.n"), el("col")),
  hasHeading && el("thead", {}, el("tr", {}, el("th"), el("th", {}, "CUDA"), el("th"), el("th", {}, data.target))),
  body);

function diffTable(file, source, target) {
  const diff = diffOf(file, source);
  const findingsAt = groupBy(file.findings, ({ line }) => Math.max(Math.min(line, diff.before.length), 1));
  const rows = diff.rows.map((row) => ({
    ...row,
    isTarget: row.left !== null && row.left + 1 === target,
    found: (row.left !== null && findingsAt.get(row.left + 1)) || [],
  }));

  const explained = new Set();
  const render = (row) => {
    const line = diffRow(file, diff, row);
    line.classList.toggle("target", row.isTarget);
    line.classList.toggle("item", row.isChanged || row.found.length > 0);
    const below = () => el("tr.notes", {}, el("td", { colspan: 4 }, notes(row.found, row.isTarget ? new Set() : explained)));
    return row.found.length ? [line, below()] : [line];
  };

  // A fold opens a part at a time, so that a huge file stays quick.
  const fold = (hidden) => {
    const open = () => {
      const added = hidden.slice(0, MOST_ROWS).flatMap(render);
      row.replaceWith(...added, ...fold(hidden.slice(MOST_ROWS)));
      added[0].focus({ preventScroll: true });
    };
    const isQuiet = !hidden.some((item) => item.isChanged || item.found.length);
    const label = `Show ${counted(hidden.length, isQuiet ? "unchanged line" : "more line")}`;
    const row = el("tr.fold", {}, el("td", { colspan: 4 }, el(`button.${isQuiet ? "" : "hides-items"}`, { type: "button", onclick: open }, label)));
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
  return diffFrame(body, true);
}

function rowsToShow(rows) {
  const matters = (row) => row.isChanged || row.isTarget || row.found.length;
  const near = [...rows.keys()].filter((i) => rows.slice(Math.max(i - 3, 0), i + 4).some(matters));
  const first = Math.max(near.findIndex((i) => rows[i].isTarget) - MOST_ROWS / 2, 0);
  return near.slice(first, first + MOST_ROWS);
}
