// Findings by cause: a list, and beside it the cause that is chosen.

/** The entries of a list that stands beside the chosen one's details. */
function chooser(groups, chosen, entry, ...before) {
  const list = el("div");
  const render = (group) => {
    const { href, heading, below } = entry(...group);
    return el("a.cause", { href, "aria-current": group === groups[chosen] },
      el("span.headline", {}, heading, el("span.muted", {}, number(group[1].length))), el("code.subjects", {}, below));
  };
  return el("div.card.causes", {}, before, list, paged(list, groups, render, chosen + 100, 100));
}

function findingsView(filter) {
  const matches = findings.filter(filter.finding);
  const groups = [...groupBy(matches, (finding) => finding.cause)];
  const summary = `${counted(matches.length, "finding")}, ${counted(groups.length, "cause")}`;
  if (!groups.length) return { summary, body: empty(findings.length ? "No finding matches." : "There are no findings.") };

  const wanted = state().cause;
  const index = groups.findIndex(([cause]) => cause.key === wanted);
  const isGone = wanted && index < 0;
  const list = chooser(groups, isGone ? -1 : Math.max(index, 0), (cause, items) => ({
    href: link({ view: "findings", cause: cause.key }),
    heading: [badge(cause.severity), el("b", {}, cause.title)],
    below: subjectsOf(items).slice(0, 5).map(([name]) => name).join(", ") || items[0].message,
  }));
  const detail = isGone
    ? el("section.card.detail", {}, empty("The cause that this link names is not in this list. It may have been fixed."))
    : causeDetail(...groups[Math.max(index, 0)]);
  return { summary, body: el("div.split", {}, list, detail), table: () => findingsTable(matches) };
}

function causeDetail(cause, all) {
  const { subject = "" } = state();
  const subjects = subjectsOf(all);
  const items = subjects.find(([name]) => name === subject)?.[1] ?? all;
  const lines = groupBy(items, ({ file, line }) => `${line} ${file.path}`);
  const paths = [...new Set(all.map(({ file }) => file.path))];
  const holders = [...programs.values()].filter((program) => paths.some((path) => program.paths.has(path)));
  const sites = el("div");
  return el("section.card.detail", {},
    el("h1", {}, badge(cause.severity), " ", cause.title),
    el("p.muted", {}, spread(all), holders.length && ` of ${counted(holders.length, "program")}`, ` · ${cause.library} · `,
      el("code", {}, `porter explain ${cause.id}`), " ", doneBox(items, "All done")),
    explanation(cause),
    subjects.length > 1 && subjectChips(cause, subjects, subject, 12),
    sites, paged(sites, [...lines.values()], site, 8, 40));
}
