// The edits that are more than a rename, by rule or by folder, for a reviewer.

const MOST_SHOWN_LINES = 14;

/** Those that `n` and `p` step through: the filter's, and the chosen rule's and folder's. */
function chosenRewrites(filter) {
  const { rule, folder } = state();
  return rewrites.filter((item) => (!rule || item.rule === rule) && (!folder || item.folder === folder) && filter.rewrite(item));
}

function rewritesView(filter) {
  const matches = rewrites.filter(filter.rewrite);
  const [by, other] = state().by === "folder" ? ["folder", "rule"] : ["rule", "folder"];
  const isBuild = ([, items]) => items.every(({ rule }) => rule.startsWith("build: "));
  const groups = largestFirst(groupBy(matches, (item) => item[by])).sort((a, b) => isBuild(a) - isBuild(b));
  const summary = `${counted(matches.length, "rewrite")}, ${counted(groups.length, by)}`;
  if (!groups.length) return { summary, body: empty(rewrites.length ? "No rewrite matches." : "Every edit is a rename.") };

  const to = (changes) => link({ view: "rewrites", by: state().by, ...changes });
  const partsOf = (items) => largestFirst(groupBy(items, (item) => item[other]));
  const chosen = Math.max(groups.findIndex(([name]) => name === state()[by]), 0);
  const order = el("div.chips.order", {}, ["rule", "folder"].map((name) => (
    el("a.chip", { href: to({ by: name }), "aria-current": name === by }, `By ${name}`)
  )));
  const list = chooser(groups, chosen, (name, items) => ({
    href: to({ [by]: name }), heading: el("b", {}, name), below: partsOf(items).slice(0, 5).map(([part]) => part).join(", "),
  }), order);

  const [name, all] = groups[chosen];
  const parts = partsOf(all);
  const [part, items] = parts.find(([each]) => each === state()[other]) ?? ["", all];
  const lines = el("div");
  const detail = el("section.card.detail", {},
    el("h1", {}, name),
    el("p.muted.lead", {}, `${counted(all.length, "rewrite")} in ${counted(new Set(all.map(({ file }) => file)).size, "file")}`),
    chips(parts, part, 12, (each) => to({ [by]: name, [other]: each })),
    lines,
    paged(lines, [...groupBy(items, ({ file, line }) => `${line} ${file.path}`).values()],
      (same) => rewriteCard(same, { [by]: name, [other]: part }), 10, 40));
  return {
    summary,
    body: el("div.split", {}, list, detail),
    table: () => [["file", "line", "rule", "library"], ...matches.map((item) => [item.file.path, item.line, item.rule, item.library])],
  };
}

function rewriteCard(items, chosen) {
  const [{ file, line }] = items;
  const card = el("article.site", {},
    el("h4", {}, el("a.place.item.rewrite", { href: lineLink(file, line, chosen) }, `${fileName(file)}:${line}`),
      el("span.muted", {}, [...new Set(items.map(({ rule }) => rule))].join(", "))));
  loadSource(file).then((source) => {
    if (!source) return card.append(empty(whyNoSource(file)));
    const diff = diffOf(file, source);
    let first = Math.max(diff.rows.findIndex(({ left }) => left !== null && left + 1 >= line), 0);
    let end = first + 1;
    while (diff.rows[first - 1]?.left === null && end - first < MOST_SHOWN_LINES) first--;
    while (diff.rows[end]?.isChanged && end - first < MOST_SHOWN_LINES) end++;
    card.append(diffFrame(el("tbody", {}, diff.rows.slice(first, end).map((row) => diffRow(file, diff, row))), false));
  });
  return card;
}

/** In a file, go to the next rewrite. After the last comes the next file's first. */
function stepRewrite(direction) {
  const now = state();
  if (now.view === "rewrites") return stepThrough("#view .rewrite", direction, ".detail");
  const items = chosenRewrites(filterOf(now));
  const path = now.view === "file" ? (oldPaths.get(now.file) ?? now.file) : "";
  const line = Number(document.activeElement.closest("tr")?.dataset.line ?? now.line ?? 0);
  const side = (item) => (item.file.path === path ? item.line - line : item.file.path > path ? 1 : -1);
  const next = direction > 0 ? items.find((item) => side(item) > 0) : items.findLast((item) => side(item) < 0);
  if (!next) return undefined;
  const address = lineLink(next.file, next.line, { rule: now.rule, folder: now.folder });
  return path ? replaceAddress(address) : go(address);
}
