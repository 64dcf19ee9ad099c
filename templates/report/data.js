// The report's data, the state in the address, and the filters.

const SEVERITIES = ["blocker", "review", "note"];
const FILTERS = ["q", "severity", "library", "path"];

const data = JSON.parse(byId("data").textContent);
const files = new Map();
for (const [path, sites, rewrites, part] of data.files) Object.assign(fileAt(path), { sites, rewrites, part });

const findings = data.causes.flatMap((cause, index) => {
  Object.assign(cause, { index, library: cause.library || "Other" });
  cause.words = [cause.id, cause.title, cause.library, cause.why, cause.advice].join(" ").toLowerCase();
  return cause.sites.map(([path, line, column, subject, message]) => {
    const file = fileAt(data.texts[path]);
    const finding = { cause, file, line, column, subject: data.texts[subject], message: data.texts[message] };
    file.findings.push(finding);
    return finding;
  });
});

const ptx = data.ptx.map(([path, line, source, translation, fidelity]) => (
  { file: fileAt(path), line, source, translation, fidelity }
));

function fileAt(path) {
  if (!files.has(path)) files.set(path, { path, sites: {}, rewrites: 0, part: null, findings: [] });
  return files.get(path);
}

const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A link that keeps the present filters. */
function link(changes) {
  const kept = Object.entries(state()).filter(([key]) => FILTERS.includes(key));
  const entries = Object.entries({ ...Object.fromEntries(kept), ...changes });
  return `#${new URLSearchParams(entries.filter(([, value]) => value !== ""))}`.replaceAll("%2F", "/");
}

const lineLink = (file, line) => link({ view: "file", file: file.path, line });

/** `src/` is a folder, `*` is any part of a name, and other text is found anywhere in a path. */
function pathTest(pattern) {
  const literal = (text) => text.replace(/[^\w]/g, "\\$&");
  if (pattern.endsWith("/")) return (path) => path.startsWith(pattern);
  if (!pattern.includes("*")) return (path) => path.toLowerCase().includes(pattern.toLowerCase());
  const start = pattern === "*" || pattern.includes("/") ? "^" : "(^|/)";
  const glob = new RegExp(`${start}${pattern.split(/\*+/).map(literal).join("[^/]*")}$`);
  return (path) => glob.test(path);
}

function currentFilter() {
  const { q = "", severity = "", library = "", path = "" } = state();
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const inPath = pathTest(path);
  const missingFrom = (...texts) => {
    const text = words.length ? texts.join(" ").toLowerCase() : "";
    return words.filter((word) => !text.includes(word));
  };
  const finding = ({ cause, file, subject, message }) =>
    (!severity || severity.includes(cause.severity)) &&
    (!library || library === cause.library) &&
    inPath(file.path) &&
    missingFrom(file.path, subject, message).every((word) => cause.words.includes(word));
  const file = (item) =>
    item.findings.some(finding) ||
    (!severity && (!library || Object.hasOwn(item.sites, library === "Other" ? "" : library)) &&
      inPath(item.path) && !missingFrom(item.path).length);
  const statement = (item) =>
    findingsOf(item).some(finding) ||
    (!severity && (!library || /ptx/i.test(library)) && inPath(item.file.path) &&
      !missingFrom(item.file.path, item.source, item.translation, item.fidelity).length);
  return { finding, file, statement };
}

function findingsOf(statement) {
  const last = statement.line + statement.source.split("\n").length - 1;
  return statement.file.findings.filter(
    ({ cause, line }) => line >= statement.line && line <= last && /ptx/i.test(cause.id + cause.library),
  );
}

// Sources are loaded a part at a time, when a view first needs one.
const parts = new Map();

function porterSources({ rules, files: records }) {
  for (const [path, text, edits] of records) {
    // Python counts characters and JavaScript counts UTF-16 units.
    const units = [0];
    if (/[\ud800-\udbff]/.test(text)) for (const c of text) units.push(units.at(-1) + c.length);
    const at = (offset) => units[offset] ?? offset;
    fileAt(path).source = {
      text,
      edits: edits.map(([start, end, text, n]) => (
        { start: at(start), end: at(end), text, rule: rules[n][0], kind: rules[n][1] }
      )),
    };
  }
}

/** Resolves to the file's text and edits, or to nothing if the report does not hold them. */
async function loadSource(file) {
  if (file.part === null) return undefined;
  if (!parts.has(file.part)) {
    parts.set(file.part, new Promise((done) => {
      document.head.append(el("script", { src: `sources/${file.part}.js`, onload: done, onerror: done }));
    }));
  }
  await parts.get(file.part);
  return file.source;
}

const whyNoSource = (file) => (file.part === null
  ? "The report does not hold the text of this file."
  : "The sources folder that belongs beside index.html is missing.");
