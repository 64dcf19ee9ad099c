// The list that is shown, as a file.

const statusOf = (finding) => (finding.isFixed ? "fixed" : isDone(finding) ? "done" : "open");

const findingsTable = (items) => [
  ["status", "severity", "file", "line", "column", "id", "subject", "library", "message", "advice"],
  ...items.map((item) => [
    statusOf(item), item.cause.severity, item.file.path, item.line, item.column, item.cause.id, item.subject,
    item.cause.library, item.message, item.cause.advice,
  ]),
];

function asCsv(rows) {
  // A spreadsheet would run a cell that starts like a formula.
  const cell = (value) => (typeof value === "number" ? value : `"${value.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`);
  return rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}

function asMarkdown([headings, ...rows]) {
  const cell = (value) => `${value}`.replace(/[\\`*_[\]<>|&~$]/g, "\\$&").replace(/\s+/g, " ");
  const line = (cells) => `| ${cells.join(" | ")} |\n`;
  return [headings, headings.map(() => "---"), ...rows.map((row) => row.map(cell))].map(line).join("");
}

function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
