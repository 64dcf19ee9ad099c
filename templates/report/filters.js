// The filters. Every view counts with these tests, so their counts agree.

const knownPaths = [...files.keys(), ...newPaths.values(), ...[...programs.values()].flatMap(({ paths }) => [...paths])];

function globTest(glob) {
  const pieces = { "**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
  const source = glob.replace(/(\*\*\/)+/g, "**/").replace(/\*{2,}\/?|[*?]|[^\w]/g, (piece) => (
    pieces[piece.replace(/\*{3,}/, "**")] ?? `\\${piece}`
  ));
  const pattern = new RegExp(`^${source}$`, "i");
  return (path) => pattern.test(path);
}

/** `src/` is a folder and `*.cu` a pattern, at the top if there is one and else at any depth. */
function pathTest(written) {
  const isAtTop = /^\.?\//.test(written) || written === "*";
  const pattern = written.trim().replace(/^\.?\//, "");
  const folder = pattern.replace(/\*$/, "");
  if (folder.endsWith("/") && knownPaths.some((path) => path.startsWith(folder))) {
    return (path) => path.startsWith(folder) && (folder === pattern || !path.includes("/", folder.length));
  }
  if (!/[*?]|\/$/.test(pattern)) {
    const text = pattern.toLowerCase();
    return (path) => path.toLowerCase()[isAtTop ? "startsWith" : "includes"](text);
  }
  const glob = pattern.endsWith("/") ? `${pattern}**` : pattern;
  const atTop = globTest(glob);
  return isAtTop || (glob.includes("/") && knownPaths.some(atTop)) ? atTop : globTest(`**/${glob}`);
}

const STATUSES = {
  open: (finding) => !finding.isFixed,
  todo: (finding) => !finding.isFixed && !isDone(finding),
  done: (finding) => !finding.isFixed && isDone(finding),
  fixed: (finding) => finding.isFixed,
};

function filterOf({ q = "", severity = "", library = "", path = "", program = "", status = "" }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const inPath = pathTest(path);
  const hasStatus = Object.hasOwn(STATUSES, status) ? STATUSES[status] : STATUSES.open;
  const inScope = new Set([...files.values()].filter((file) => (
    (inPath(file.path) || inPath(file.newPath)) && (!program || programs.get(program)?.paths.has(file.path))
  )));
  const missingFrom = (file, ...texts) => {
    const text = words.length ? [file.path, file.newPath, ...texts].join(" ").toLowerCase() : "";
    return words.filter((word) => !text.includes(word));
  };
  const inLibrary = (item) => !library || item.library === library;
  const wantsOnlyFindings = Boolean(severity || status);

  const finding = (item) =>
    (!severity || severity.includes(item.cause.severity)) && inLibrary(item.cause) && inScope.has(item.file) &&
    hasStatus(item) && missingFrom(item.file, item.subject, item.message).every((word) => item.cause.words.includes(word));
  const rewrite = (item) =>
    !wantsOnlyFindings && inLibrary(item) && inScope.has(item.file) && !missingFrom(item.file, item.rule).length;
  const ported = (item) => sum(item.sites.filter(inLibrary).map(({ count }) => count));
  const file = (item) =>
    item.findings.some(finding) || item.rewrites.some(rewrite) ||
    (!wantsOnlyFindings && (!library || ported(item) > 0) && inScope.has(item) && !missingFrom(item).length);
  const statement = (item) =>
    findingsOf(item).some(finding) ||
    (!wantsOnlyFindings && (!library || /ptx/i.test(library)) && inScope.has(item.file) &&
      !missingFrom(item.file, item.source, item.translation, item.fidelity).length);
  const target = ({ name, paths }) =>
    (!program || name === program) && (
      [...paths].some((each) => files.get(each)?.findings.some(finding)) ||
      (!wantsOnlyFindings && !library && [...paths].some(inPath) && words.every((word) => name.toLowerCase().includes(word))));
  return { finding, rewrite, ported, file, statement, program: target };
}
