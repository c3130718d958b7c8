// The tab with the text: the editor, what the word at the cursor means, and the faults.

import { h } from "../static/dom.js";
import { Editor } from "./editor.js";
import { ownMain } from "./start.js";
import { button, call, counted, isBundled, placeLink, shortName, studio } from "./state.js";
import { put } from "./typing.js";
import { edit, flush, hooks, keepMine, open, openFile, show, takeTheirs } from "./documents.js";

const editors = new WeakMap(); // each open file keeps its own, with its undo and its cursor

function editorOf(file) {
  if (!editors.has(file)) editors.set(file, new Editor(file));
  return editors.get(file);
}

const shownEditor = () => open.has(studio.shown) && editorOf(open.get(studio.shown));

hooks.onText = (file) => editors.get(file)?.follow();
hooks.onChecked = () => shownEditor() && shownEditor().recolour().catch(() => {});

export async function goTo(at) {
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  if (!open.has(at.file)) await openFile(at.file);
  const showing = show(at.file);
  shownEditor().reveal(at);
  await showing;
}

/** After each drawing. */
export function placeEditor(slot) {
  const { element } = shownEditor() || {};
  if (element && element.parentNode !== slot) slot.append(element);
  for (const each of slot.children) each.hidden = each !== element;
}

async function takeOver() {
  const { file, area } = shownEditor();
  const asked = { name: file.name, theirs: file.text, offset: area.selectionStart };
  await call("variants.take_over", { text: "format: 1\n", ...asked }); // refuses before any file is made
  const mine = await ownMain();
  const { text, offset } = await call("variants.take_over", { text: mine.text, ...asked });
  edit(mine, text);
  await goTo({ file: mine.name, start: offset, end: offset });
}

function banner(file) {
  const name = shortName(file.name);
  if (file.theirs?.text === null)
    return h("div.banner.grave", { role: "alert" }, h("p", null, `${name} has been deleted or moved elsewhere.`), button("Save it again", () => keepMine(file)));
  if (file.theirs)
    return h(
      "div.banner.grave",
      { role: "alert" },
      h("p", null, `${name} was changed elsewhere while you typed. Whichever you choose, the other stays under Files, as an earlier version.`),
      button("Keep mine", () => keepMine(file)),
      button("Take theirs", () => (takeTheirs(file), flush())),
    );
  if (file.problem) return h("div.banner.grave", { role: "alert" }, h("p", null, file.problem));
  if (file.writable) return null;
  const isRules = studio.check?.files.includes(file.name);
  const why = isBundled(file.name) ? "comes with cardrules, and stays as it is." : "cannot be changed here.";
  return h("div.banner", null, h("p", null, `${name} ${why}`), isRules && button("Change this rule in my file", takeOver, { class: "primary" }));
}

/** The files that the game is made of, and any other that is shown. */
function strip() {
  const { main, shown, check, files } = studio;
  const scenarios = [main.replace(/(?=\.\w+$)/, ".scenarios")].filter((name) => name in files);
  const names = [...new Set([main, ...(check?.files ?? []), ...scenarios, shown])];
  const isFaulty = (name) => check?.faults.some(({ at, severity }) => at?.file === name && severity === "error");
  const one = (name) => button(shortName(name), () => show(name), { key: name, title: name, "aria-current": name === shown, class: isFaulty(name) && "faulty" });
  return names.length > 1 && h("div.file-strip", { key: "strip", role: "group", "aria-label": "The files of this game" }, names.map(one));
}

function meaning({ meaning: found }) {
  if (!found) return h("p.faint", { id: "editor-keys" }, "Click a word to learn what it means.", h("span.keys", null, " Ctrl+Space completes. Esc, then Tab, leaves the text."));
  const { word, kind, text, example, at } = found;
  return h(
    "p",
    null,
    h("code.word", null, word),
    h("i", null, ` ${kind} `),
    h("bdi", null, text),
    example && [" ", h("code", null, example)],
    at && [" ", placeLink(at)],
  );
}

export function faultRow({ severity, message, suggestion, fix: word, at }) {
  const file = at && open.get(at.file);
  const isCurrent = file?.writable && at.file === studio.shown && studio.check?.texts.get(at.file) === file.text;
  const isOneWord = isCurrent && /^[^\s.:"']+$/.test(file.text.slice(at.start, at.end));
  const mend = word && isOneWord && button(`Write ${word}`, () => put(editorOf(file).area, at.start, at.end, word), { class: "mend" });
  const where = at && (at.file === studio.shown ? `line ${at.line}` : `${shortName(at.file)}:${at.line}`);
  return h("li", { class: severity }, placeLink(at, where), " ", h("bdi", null, message, " ", suggestion && h("b", null, suggestion)), " ", mend);
}

export const errorCount = () => studio.check?.faults.filter(({ severity }) => severity === "error").length ?? 0;

export function rulesTab() {
  const editor = shownEditor();
  const faults = studio.check?.faults ?? [];
  return [
    editor && strip(),
    editor && banner(editor.file),
    h("div.editor-slot", { keeps: true }),
    editor && h("div.meaning", null, meaning(editor)),
    faults.length > 0 && h("ul.faults", { "aria-label": "Faults" }, faults.map(faultRow)),
    h("p.unseen", { role: "status" }, studio.check && (errorCount() ? counted(errorCount(), "fault") : "No faults")),
  ];
}
