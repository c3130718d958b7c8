// @ts-check
// Keys and pastes that know about indentation.

const INDENT = "  ";

/** As if it were typed. With `isWhole` it is a step of the history by itself. */
export function put(field, start, end, text, isWhole = false) {
  field.focus({ preventScroll: true });
  field.dispatchEvent(new InputEvent("beforeinput"));
  field.setRangeText(text, start, end, "end");
  const inputType = isWhole ? "insertFromPaste" : text ? "insertText" : "deleteContent";
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType }));
}

const lineStart = (text, at) => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);
export const indentOf = (line) => line.match(/^ */)[0].length;
const opensBlock = (line) => /^[^#]*(:|: [|>][-+]?)\s*(#.*)?$/.test(line);

function changeLines(area, change) {
  const { value, selectionStart, selectionEnd } = area;
  const start = lineStart(value, selectionStart);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const text = change(value.slice(start, end).split("\n")).join("\n");
  put(area, start, end, text, true);
  const caret = Math.max(start, selectionStart + text.length - (end - start));
  if (selectionStart === selectionEnd) area.setSelectionRange(caret, caret);
  else area.setSelectionRange(start, start + text.length);
}

function commented(lines) {
  const isOff = lines.every((line) => /^\s*(#|$)/.test(line));
  return lines.map((line) => (isOff ? line.replace("#", "") : line && `#${line}`));
}

/** Says whether the key was one of these. */
export function obeyKey(area, { key, shiftKey, ctrlKey, metaKey, altKey }) {
  const { value, selectionStart: start, selectionEnd: end } = area;
  const before = value.slice(lineStart(value, start), start);
  if (ctrlKey || metaKey) {
    if (key !== "/" || altKey) return false;
    changeLines(area, commented);
  } else if (key === "Enter")
    put(area, start, end, `\n${" ".repeat(indentOf(before))}${opensBlock(before) ? INDENT : ""}`);
  else if (key === "Tab" && shiftKey) changeLines(area, (lines) => lines.map((line) => line.replace(/^ {1,2}/, "")));
  else if (key === "Tab" && start < end) changeLines(area, (lines) => lines.map((line) => line && INDENT + line));
  else if (key === "Tab") put(area, start, end, INDENT);
  else if (key === "Backspace" && start === end && /^( {2})+$/.test(before)) put(area, start - 2, end, "");
  else return false;
  return true;
}

/**
 * Pastes whole lines where only spaces stand before the cursor, and says whether it did. A block that starts with one
 * of the `sections` goes to the left edge, one with an indent of its own keeps that, and any other goes to the cursor.
 */
export function pasteLines(area, pasted, sections) {
  const { value, selectionStart, selectionEnd } = area;
  const start = lineStart(value, selectionStart);
  const spaced = (line) => line.replace(/^\s+/, (lead) => lead.replaceAll("\t", INDENT).replace(/\s/g, " "));
  const lines = pasted.split(/\r\n?|\n/).map(spaced);
  const [head, second] = lines.flatMap((line, at) => (/^\s*(#|$)/.test(line) ? [] : [at]));
  if (value.slice(start, selectionStart).trim() || head === undefined) return false;
  const [first, own] = [lines[head], indentOf(lines[head])];
  const isSection = sections.includes(first.split(":")[0]);
  const column = own || (isSection ? 0 : selectionStart - start);
  // A first line that was copied without its indent says nothing of where the others stood. The second line does.
  const isCutOff = !own && head === 0 && second !== undefined && !isSection;
  const deeper = opensBlock(first) || /[[{,]\s*$/.test(first) || first.startsWith("- ") ? INDENT.length : 0;
  const shift = column - (isCutOff ? Math.max(0, indentOf(lines[second]) - deeper) : own);
  const moved = (line, at) => " ".repeat(at === head ? column : Math.max(0, indentOf(line) + shift)) + line.trimStart();
  const goesOn = /[^\n]/.test(value[selectionEnd] ?? ""); // what stood after the cursor keeps its indent
  const last = (at) => (at === lines.length - 1 && goesOn ? value.slice(start, selectionStart) : "");
  put(area, start, selectionEnd, lines.map((line, at) => (line.trim() ? moved(line, at) : last(at))).join("\n"), true);
  return true;
}
