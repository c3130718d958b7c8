// Draws a text with its colours and underlines, behind the text area in which it is typed.

/** Where two texts part: the length of their common start, and where the common end begins in each. */
export function difference(old, text) {
  let [start, oldEnd, end] = [0, old.length, text.length];
  while (start < oldEnd && start < end && old[start] === text[start]) start++;
  while (oldEnd > start && end > start && old[oldEnd - 1] === text[end - 1]) oldEnd--, end--;
  return { start, oldEnd, end };
}

/** Marks are `[start, end, class]`. Those that were made for `old` move along with what has been typed since. */
export function shifted(marks, old, text) {
  if (old === text) return marks;
  const { start, oldEnd, end } = difference(old, text);
  const moved = (at) => (at >= oldEnd ? at + end - oldEnd : Math.min(at, start));
  return marks.map(([from, to, kind]) => [from <= start && to > start ? from : moved(from), moved(to), kind]);
}

export function paint(sheet, text, marks) {
  const classes = new Array(text.length + 1).fill("");
  for (const [start, end, kind] of marks) for (let at = start; at < Math.min(end, classes.length); at++) classes[at] += ` ${kind}`;
  let start = 0;
  const lines = text.split("\n").map((line) => {
    const runs = [];
    for (let at = 0, from = 0; at < line.length; at++)
      if (at === line.length - 1 || classes[start + at] !== classes[start + at + 1])
        runs.push([classes[start + at], line.slice(from, (from = at + 1))]);
    const flags = classes.slice(start, (start += line.length + 1)).join("").match(/error|warning|sought/g) ?? [];
    return JSON.stringify([[...new Set(flags)].map((flag) => `has-${flag}`).join(" "), runs]);
  });
  const changed = difference(sheet.lines ?? [], lines);
  const following = sheet.children[changed.oldEnd] ?? null;
  [...sheet.children].slice(changed.start, changed.oldEnd).forEach((line) => line.remove());
  for (const line of lines.slice(changed.start, changed.end)) sheet.insertBefore(drawn(...JSON.parse(line)), following);
  sheet.lines = lines;
}

function drawn(className, runs) {
  const line = Object.assign(document.createElement("div"), { className });
  line.append(...runs.map(([kind, text]) => Object.assign(document.createElement("span"), { className: kind, textContent: text })));
  return line;
}

/** On the screen. */
export function rectangleAt(sheet, text, offset) {
  const before = text.slice(0, offset).split("\n");
  const line = sheet.children[before.length - 1];
  let column = before.at(-1).length;
  for (const { firstChild } of line.children) {
    if (column <= firstChild.length) {
      const range = new Range();
      range.setStart(firstChild, column);
      range.setEnd(firstChild, column);
      return range.getBoundingClientRect();
    }
    column -= firstChild.length;
  }
  return line.getBoundingClientRect();
}
