// The two sides of a diff. The edits are known, so nothing is guessed.

/** The ported text, and where each edit's new text lies in it. */
function applyEdits({ text, edits }) {
  let [ported, position] = ["", 0];
  const ranges = edits.map((edit) => {
    ported += text.slice(position, edit.start) + edit.text;
    position = edit.end;
    return { start: ported.length - edit.text.length, end: ported.length };
  });
  return { ported: ported + text.slice(position), ranges };
}

/** Pairs of line indices, with null where one side has no line. */
function alignLines(before, after, edits) {
  const lineAt = new Map(after.starts.map((offset, index) => [offset, index]));
  const rows = [];
  let [left, right, next, shift] = [0, 0, 0, 0];
  const pairUpTo = (leftEnd, rightEnd) => {
    while (left < leftEnd || right < rightEnd) {
      rows.push([left < leftEnd ? left++ : null, right < rightEnd ? right++ : null]);
    }
  };
  for (let index = 0; index < before.length; index++) {
    const offset = before.starts[index];
    const isAbove = ({ start, end, text }) => end <= offset && (start < offset || /[\r\n]$/.test(text));
    for (; next < edits.length && isAbove(edits[next]); next++) {
      shift += edits[next].text.length - (edits[next].end - edits[next].start);
    }
    const isInsideEdit = edits[next]?.start < offset;
    if (!isInsideEdit && lineAt.has(offset + shift)) pairUpTo(index, lineAt.get(offset + shift));
  }
  pairUpTo(before.length, after.length);
  return rows;
}
