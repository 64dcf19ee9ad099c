// The build's programs, and what holds each of them up.

const STATES = { blocked: ["blocker", "blocked"], unsure: ["review", "not fully analysed"], ready: ["clear", "ready"] };

function programsView(filter) {
  const rows = [...programs.values()].filter(filter.program).map((program) => {
    const found = [...program.paths].flatMap((path) => files.get(path)?.findings.filter(filter.finding) ?? []);
    const blockers = found.filter(({ cause }) => cause.severity === "blocker");
    const causes = largestFirst(groupBy(blockers, ({ cause }) => cause.title)).map(([title]) => title);
    return { program, causes, counts: countsBySeverity(found) };
  });
  const ready = rows.filter(({ program }) => program.state === "ready");
  const summary = `${counted(rows.length, "program")}, ${number(ready.length)} ready`;
  if (!rows.length) return { summary, body: empty(programs.size ? "No program matches." : "porter found no program in the build files.") };
  const row = ({ program: { name, state: standing, paths }, causes, counts }) => el("tr", {},
    el("td.name", {},
      el("a.item", { href: link({ view: sum(counts) ? "findings" : "files", program: name }) }, name), " ", badge(...STATES[standing]),
      causes.length && el("small.advice", {}, causes.join(" · "))),
    counts.map((count, i) => figure(count, SEVERITIES[i], link({ view: "findings", program: name, severity: SEVERITIES[i] }))),
    figure(paths.size));
  return {
    summary,
    body: table(["Program", "#Blockers", "#To review", "#Notes", "#Files"], rows, row),
    table: () => [
      ["program", "state", ...SEVERITIES, "causes"],
      ...rows.map(({ program, counts, causes }) => [program.name, STATES[program.state][1], ...counts, causes.join("; ")]),
    ],
  };
}
