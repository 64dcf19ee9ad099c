// Source in context, as several views show it.

const CONTEXT = 2;

const placeLink = (file, line) => el("a.place", { href: lineLink(file, line) }, `${file.path}:${line}`);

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
    const listing = (source.listing ??= new Listing(file.path, source.text));
    const marks = items.flatMap((item) => subjectRange(listing, item)).sort((a, b) => a.start - b.start);
    for (let n = Math.max(line - CONTEXT, 1); n <= Math.min(line + CONTEXT, listing.length); n++) {
      lines.append(el(`div.${n === line ? "hit" : ""}`, {},
        el("span.n", {}, `${n}`), el("code", {}, listing.line(n - 1, marks))));
    }
  });
  const messages = new Set(items.filter((item) => !isRepeat(item)).map((item) => item.message));
  return el("article.site", {},
    el("h4", {}, placeLink(file, line), [...messages].map((message) => el("span", {}, prose(message)))), lines);
}

function explanation({ why, advice }) {
  const part = (heading, text) => text && el("div", {}, el("h3", {}, heading), el("p", {}, prose(text)));
  return el("div.explanation", {}, part("Why it matters", why), part("What to do", advice));
}

/** Links to a cause's findings, one for each subject. The chosen one leads back to all. */
function subjectChips(cause, subjects, chosen, count) {
  const chips = el("span");
  const chip = ([name, items]) => el("a.chip",
    { href: link({ view: "findings", cause: cause.index, subject: name === chosen ? "" : name }), "aria-current": name === chosen },
    el("code", {}, name), ` ${number(items.length)}`);
  const first = Math.max(subjects.findIndex(([name]) => name === chosen) + 1, count);
  return el("div.chips", {}, chips, paged(chips, subjects, chip, first, 100));
}

const subjectsOf = (items) => largestFirst(groupBy(items, (item) => item.subject)).filter(([name]) => name);

const spread = (items) =>
  `${counted(items.length, "site")} in ${counted(new Set(items.map((item) => item.file)).size, "file")}`;
