// Source in context, as several views show it.

const CONTEXT = 2;

const placeLink = (file, line) => el("a.place", { href: lineLink(file, line) }, `${fileName(file)}:${line}`);

function codeBlock(text) {
  const listing = new Listing("", text);
  return el("pre", {}, listing.ends.map((_, index) => [listing.line(index), "\n"]));
}

/** Where a finding's subject is on its line, if it is spelt there. */
function subjectRange(listing, { line, column, subject }) {
  const name = subject.split("::").at(-1);
  const at = name ? listing.plain(line - 1).indexOf(name, column - 1) : -1;
  const start = listing.starts[line - 1] + at;
  return at < 0 ? [] : [{ start, end: start + name.length, make: (nodes) => el("mark", {}, nodes) }];
}

/** Many messages only put the subject before the reason, which is shown anyway. */
const isRepeat = ({ cause, subject, message }) =>
  message.startsWith(subject) && (cause.title + cause.why).includes(message.replace(/^.*?: /, ""));

/** The findings of one cause on one line, with the lines around it once they have loaded. */
function site(items) {
  const [{ file, line, cause }] = items;
  const lines = el(`div.snippet.${cause.severity}`);
  loadSource(file).then((source) => {
    if (!source) return lines.append(empty(whyNoSource(file)));
    if (items.every((item) => item.isFixed)) {
      const diff = diffOf(file, source);
      const at = diff.rows.findIndex(({ left }) => left === line - 1);
      const near = diff.rows.slice(Math.max(at - 1, 0), at + 1 + CONTEXT);
      return lines.replaceWith(diffFrame(el("tbody", {}, near.map((row) => diffRow(file, diff, row))), false));
    }
    const listing = (source.listing ??= new Listing(file.path, source.text));
    const marks = items.flatMap((item) => subjectRange(listing, item)).sort((a, b) => a.start - b.start);
    for (let n = Math.max(line - CONTEXT, 1); n <= Math.min(line + CONTEXT, listing.length); n++) {
      lines.append(el(`div.${n === line ? "hit" : ""}`, {},
        el("span.n", {}, `${n}`), el("code", {}, listing.line(n - 1, marks))));
    }
  });
  const messages = new Set(items.filter((item) => !isRepeat(item)).map((item) => item.message));
  const place = placeLink(file, line);
  place.classList.add("finding");
  return el("article.site", {},
    el("h4", {}, place, [...messages].map((message) => el("span", {}, prose(message))), doneBox(items)), lines);
}

function explanation({ why, advice }) {
  const part = (heading, text) => text && el("div", {}, el("h3", {}, heading), el("p", {}, prose(text)));
  return el("div.explanation", {}, part("Why it matters", why), part("What to do", advice));
}

/** A link for each group. The chosen one leads back to all. */
function chips(groups, chosen, count, linkTo) {
  const list = el("span");
  const chip = ([name, items]) => el("a.chip", { href: linkTo(name === chosen ? "" : name), "aria-current": name === chosen },
    el("code", {}, name), ` ${number(items.length)}`);
  const first = Math.max(groups.findIndex(([name]) => name === chosen) + 1, count);
  return el("div.chips", {}, list, paged(list, groups, chip, first, 100));
}

const subjectChips = (cause, subjects, chosen, count) =>
  chips(subjects, chosen, count, (subject) => link({ view: "findings", cause: cause.key, subject }));

const subjectsOf = (items) => largestFirst(groupBy(items, (item) => item.subject)).filter(([name]) => name);

const spread = (items) =>
  `${counted(items.length, "place")} in ${counted(new Set(items.map((item) => item.file)).size, "file")}`;
