// Keys that know about indentation. Every change goes through `put`, so that the browser's own undo has it.

const INDENT = "  ";

export function put(area, start, end, text) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  if (start === end && !text) return;
  if (document.activeElement === area && document.execCommand(text ? "insertText" : "delete", false, text)) return;
  area.setRangeText(text, start, end, "end");
  area.dispatchEvent(new Event("input"));
}

const lineStart = (text, at) => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);

function changeLines(area, change) {
  const { value, selectionStart, selectionEnd } = area;
  const start = lineStart(value, selectionStart);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const text = change(value.slice(start, end).split("\n")).join("\n");
  put(area, start, end, text);
  const caret = Math.max(start, selectionStart + text.length - (end - start));
  selectionStart === selectionEnd ? area.setSelectionRange(caret, caret) : area.setSelectionRange(start, start + text.length);
}

function commented(lines) {
  const isOff = lines.every((line) => /^\s*(#|$)/.test(line));
  return lines.map((line) => (isOff ? line.replace("#", "") : line && `#${line}`));
}

/** Says whether the key was one of these. */
export function obeyKey(area, { key, shiftKey, ctrlKey, metaKey, altKey }) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const before = value.slice(lineStart(value, start), start);
  if (ctrlKey || metaKey) return key === "/" && !altKey && (changeLines(area, commented), true);
  if (key === "Enter") put(area, start, end, `\n${before.match(/^ */)[0]}${/^[^#]*(:|: [|>])\s*$/.test(before) ? INDENT : ""}`);
  else if (key === "Tab" && shiftKey) changeLines(area, (lines) => lines.map((line) => line.replace(/^ {1,2}/, "")));
  else if (key === "Tab" && start < end) changeLines(area, (lines) => lines.map((line) => line && INDENT + line));
  else if (key === "Tab") put(area, start, end, INDENT);
  else if (key === "Backspace" && start === end && /^( {2})+$/.test(before)) put(area, start - 2, end, "");
  else return false;
  return true;
}
