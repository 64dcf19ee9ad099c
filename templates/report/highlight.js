// Syntax colours, and source text cut into lines of marked pieces.

const KEYWORDS = `asm auto bool break case catch char class const constexpr continue decltype default
  delete do double else enum explicit extern false float for if inline int long namespace new nullptr
  operator private protected public return short signed size_t sizeof static static_assert static_cast
  reinterpret_cast struct switch template this throw true try typedef typename union unsigned using
  virtual void volatile while __global__ __device__ __host__ __shared__ __constant__ __restrict__
  __forceinline__`.split(/\s+/).join("|");
const STRING = String.raw`(?<string>"(?:[^"\\\r\n]|\\[^]){0,4000}"|'(?:[^'\\\r\n]|\\.){1,8}')`;
const C_SYNTAX = new RegExp(String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|(?![^])))|${STRING}` +
  String.raw`|(?<keyword>^[ \t]*#[ \t]*\w+|\b(?:${KEYWORDS})\b)|(?<number>\b\d[\w.']*)`, "gm");
const SCRIPT_SYNTAX = new RegExp(String.raw`(?<comment>#.*)|${STRING}|(?<number>\$[({]\w+[)}])`, "g");
const SCRIPT_NAME = /(^|\/)(gnu)?makefile[^/]*$|\.(txt|cmake|mk|py|sh|toml|ya?ml|am|ac)$/i;
const LONGEST_LINE = 2000;

/** The index of the first item for which `isPast` holds. */
function firstWhere(items, isPast) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

class Listing {
  /** `marks` are ranges in order, each with `start`, `end` and a `make` for its element. */
  constructor(path, text, marks = []) {
    Object.assign(this, { text, marks, starts: [0], ends: [] });
    for (const { 0: ending, index } of text.matchAll(/\r\n?|\n/g)) {
      this.ends.push(index);
      this.starts.push(index + ending.length);
    }
    if (this.starts.at(-1) < text.length) this.ends.push(text.length);
    this.tokens = Array.from(text.matchAll(SCRIPT_NAME.test(path) ? SCRIPT_SYNTAX : C_SYNTAX), (match) => ({
      start: match.index,
      end: match.index + match[0].length,
      make: (children) => el(`span.${Object.keys(match.groups).find((kind) => match.groups[kind])}`, {}, children),
    }));
  }

  get length() {
    return this.ends.length;
  }

  plain(index) {
    return this.text.slice(this.starts[index], this.ends[index]);
  }

  /** The nodes of one line. */
  line(index, marks = this.marks) {
    const start = this.starts[index];
    const end = Math.min(this.ends[index], start + LONGEST_LINE);
    const coloured = (from, to) => wrapRanges(this.tokens, from, to, (a, b) => this.text.slice(a, b));
    return [wrapRanges(marks, start, end, coloured), end < this.ends[index] && " …"];
  }
}

function wrapRanges(ranges, start, end, inner) {
  const nodes = [];
  for (let i = firstWhere(ranges, (range) => range.end >= start); ranges[i]?.start <= end; i++) {
    const [from, to] = [Math.max(ranges[i].start, start), Math.min(ranges[i].end, end)];
    // Where text was deleted, an empty range marks the gap.
    if (from >= to && !ranges[i].isGap) continue;
    nodes.push(inner(start, from), ranges[i].make(inner(from, to)));
    start = to;
  }
  return [...nodes, inner(start, end)];
}
