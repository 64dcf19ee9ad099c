// What this browser remembers: the theme, and the findings that its reader has marked as done.

const MARKS = `porter:done:${data.target}:${data.source}`;
let marks = new Set();

/** A browser may refuse a page any storage. Then nothing outlasts the page. */
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

function loadMarks() {
  const text = stored(MARKS);
  if (text !== null) marks = new Set(text.split("\n").filter(Boolean));
}

/** It outlasts a new report, in which the line may have moved. Equal lines are told by their order. */
function markOf(finding) {
  if (!finding.mark) {
    const seen = new Map();
    for (const each of finding.file.findings.toSorted((a, b) => a.line - b.line || a.column - b.column)) {
      seen.set(each.fingerprint, (seen.get(each.fingerprint) ?? 0) + 1);
      each.mark = JSON.stringify([each.file.path, each.fingerprint, seen.get(each.fingerprint)]);
    }
  }
  return finding.mark;
}

const isDone = (finding) => marks.size > 0 && marks.has(markOf(finding));

function setDone(items, done) {
  loadMarks();
  for (const finding of items) marks[done ? "add" : "delete"](markOf(finding));
  stored(MARKS, [...marks].join("\n"));
  showMarks();
}

/** A box for some findings, or a badge if they have all been fixed. */
function doneBox(all, label = "Done") {
  const items = all.filter((finding) => !finding.isFixed);
  if (!items.length) return badge("clear", "fixed in the port");
  const box = el("input.done", { type: "checkbox", onchange: () => setDone(items, box.checked) });
  box.refresh = () => { box.checked = items.every(isDone); };
  box.refresh();
  return el("label.mark", {}, box, ` ${label}`);
}

function showMarks() {
  for (const box of document.querySelectorAll("input.done")) box.refresh();
  const done = marks.size ? findings.filter(STATUSES.done).length : 0;
  byId("marked").hidden = !done;
  byId("marked").textContent = `${number(done)} marked done`;
}

function toggleTheme() {
  const style = document.documentElement.style;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  stored("porter:theme", (style.colorScheme = isDark ? "light" : "dark"));
}
