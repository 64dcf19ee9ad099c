// The report's data, and the state in the address.

const SEVERITIES = ["blocker", "review", "note"];
const FILTERS = ["q", "severity", "library", "path", "program", "status"];

const data = JSON.parse(byId("data").textContent);
const newPaths = new Map(data.renames);
const oldPaths = new Map(data.renames.map(([from, to]) => [to, from]));
const files = new Map();
const rewrites = [];

function fileAt(path) {
  if (!files.has(path)) {
    const newPath = newPaths.get(path) ?? path;
    files.set(path, { path, newPath, sites: [], rewrites: [], part: null, findings: [] });
  }
  return files.get(path);
}

for (const [path, sites, records, part] of data.files) {
  const file = Object.assign(fileAt(path), { part });
  const folder = path.slice(0, path.lastIndexOf("/") + 1) || "./";
  file.sites = Object.entries(sites).map(([library, count]) => ({ library: library || "Other", count }));
  for (const [line, rule, library] of records) {
    const rewrite = { file, folder, line, rule: data.texts[rule], library: data.texts[library] || "Other" };
    file.rewrites.push(rewrite);
    rewrites.push(rewrite);
  }
}
for (const path of newPaths.keys()) fileAt(path);

const programs = new Map(data.programs.map(([name, state, paths]) => (
  [name, { name, state, paths: new Set(paths.map((path) => data.texts[path])) }]
)));

const findings = data.causes.flatMap((cause) => {
  cause.library ||= "Other";
  cause.words = [cause.id, cause.title, cause.library, cause.why, cause.advice].join(" ").toLowerCase();
  return cause.sites.map(([path, line, column, subject, message, fingerprint, flags]) => {
    const file = fileAt(data.texts[path]);
    const finding = {
      cause, file, line, column, fingerprint, subject: data.texts[subject], message: data.texts[message],
      isUnmapped: Boolean(flags & 1), isFixed: Boolean(flags & 2),
    };
    file.findings.push(finding);
    return finding;
  });
});

const ptx = data.ptx.map(([path, line, source, translation, fidelity]) => (
  { file: fileAt(path), line, source, translation, fidelity }
));

const state = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** A link that keeps the present filters. */
function link(changes) {
  const kept = Object.entries(state()).filter(([key]) => FILTERS.includes(key));
  const entries = Object.entries({ ...Object.fromEntries(kept), ...changes });
  return `#${new URLSearchParams(entries.filter(([, value]) => value))}`.replaceAll("%2F", "/");
}

const lineLink = (file, line, more = {}) => link({ view: "file", file: file.path, line, ...more });

/** A renamed file has both names. */
function fileName({ path, newPath }) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  return path === newPath ? path : `${path} → ${newPath.startsWith(folder) ? newPath.slice(folder.length) : newPath}`;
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
  for (const [path, text, porters, edits = porters] of records) {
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
