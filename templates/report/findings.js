// Findings by cause: a list, and beside it the cause that is chosen.

function findingsView(filter) {
  const matches = findings.filter(filter.finding);
  const groups = [...groupBy(matches, (finding) => finding.cause)];
  const summary = `${counted(matches.length, "finding")}, ${counted(groups.length, "cause")}`;
  if (!groups.length) return { summary, body: empty(findings.length ? "No finding matches." : "There are no findings.") };

  const chosen = Math.max(groups.findIndex(([cause]) => `${cause.index}` === state().cause), 0);
  const list = el("div");
  const more = paged(list, groups, ([cause, items]) => el("a.cause.item",
    { href: link({ view: "findings", cause: cause.index }), "aria-current": cause === groups[chosen][0] },
    el("span.headline", {}, badge(cause.severity), el("b", {}, cause.title), el("span.muted", {}, number(items.length))),
    el("code.subjects", {}, subjectsOf(items).slice(0, 5).map(([name]) => name).join(", ") || items[0].message),
  ), chosen + 100, 100);
  const body = el("div.split", {}, el("div.card.causes", {}, list, more), causeDetail(...groups[chosen]));
  return { summary, body };
}

function causeDetail(cause, all) {
  const { subject = "" } = state();
  const subjects = subjectsOf(all);
  const items = subjects.find(([name]) => name === subject)?.[1] ?? all;
  const lines = groupBy(items, ({ file, line }) => `${line} ${file.path}`);
  const sites = el("div");
  return el("section.card.detail", {},
    el("h1", {}, badge(cause.severity), " ", cause.title),
    el("p.muted", {}, `${spread(all)} · ${cause.library} · `, el("code", {}, `porter explain ${cause.id}`)),
    explanation(cause),
    subjects.length > 1 && subjectChips(cause, subjects, subject, 12),
    sites, paged(sites, [...lines.values()], site, 8, 40));
}
