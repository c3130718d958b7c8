// @ts-check
// The tab with the text: the editor, what the word at the cursor means, and the faults.

import { h } from "../static/dom.js";
import { askForRule } from "./builder.js";
import { edit, flush, hooks, keepMine, lookNow, open, openFile, rewrite, show, takeTheirs } from "./documents.js";
import { Editor } from "./editor.js";
import { findBar, openFind } from "./find.js";
import { ownMain } from "./start.js";
import { button, call, counted, isBundled, isList, isWorkbook, placeLink, shortName, studio, toast } from "./state.js";

const editors = new WeakMap(); // each open file keeps its own, with its cursor
let wantsText = false; // of a card list, which is otherwise shown as a table
/** @type {Element | null} the file's button that the strip was last scrolled to */
let inSight = null;

function editorOf(file) {
  if (!editors.has(file)) editors.set(file, new Editor(file));
  return editors.get(file);
}

const isTable = (name) => Boolean(studio.listView) && isList(name) && (!wantsText || isWorkbook(name));
const shownEditor = () => (open.has(studio.shown) && !isTable(studio.shown) ? editorOf(open.get(studio.shown)) : null);

hooks.onText = (file) => editors.get(file)?.follow();
hooks.onChecked = () =>
  shownEditor()
    ?.recolour()
    .catch(() => {});

export async function goTo(at) {
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  if (!open.has(at.file)) await openFile(at.file);
  const showing = show(at.file);
  if (isTable(at.file)) studio.listReveal?.(at);
  else shownEditor().reveal(at);
  await showing;
}

export function find(field) {
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  wantsText ||= isList(studio.shown);
  if (shownEditor()) openFind(shownEditor(), field);
}

/** After each drawing. */
export function placeEditor(slot) {
  const element = shownEditor()?.element;
  if (element && element.parentNode !== slot) slot.append(element);
  for (const each of slot.children) each.hidden = each !== element;
  const current = document.querySelector(".file-strip [aria-current=true]");
  if (current !== inSight && current?.checkVisibility?.()) {
    inSight = current;
    current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

async function takeOver() {
  const { file, area } = shownEditor();
  const asked = { name: file.name, theirs: file.text, offset: area.selectionStart };
  await call("variants.take_over", { text: "format: 1\n", ...asked }); // refuses before any file is made
  let taken = { text: "", offset: 0 };
  await rewrite(ownMain(), "copying a rule", async (text) => {
    taken = await call("variants.take_over", { text, ...asked });
    return taken.text;
  });
  await goTo({ file: studio.main, start: taken.offset, end: taken.offset });
}

/** Both editors' changes, unless they are to the same lines. */
async function putBack(file) {
  const { base, mine } = file.undone;
  let both = null;
  await rewrite(file, "putting lines back", async (theirs) => {
    both = await call("folder.merged", { base, mine, theirs });
    return both ?? mine;
  });
  file.undone = null;
  if (both === null)
    toast("The same lines were changed in both places. The other text is under Files, as an earlier version.");
}

function banner(file) {
  const name = shortName(file.name);
  const grave = (text, ...buttons) =>
    h("div.banner.grave", { key: file.name, role: "alert" }, h("p", null, text), buttons);
  if (file.theirs?.text === null)
    return grave(
      `${name} has been deleted or moved elsewhere.`,
      button("Save it again", () => keepMine(file)),
    );
  if (file.theirs) {
    const theirs = () => {
      takeTheirs(file);
      return flush();
    };
    return grave(
      `${name} was changed elsewhere while you typed. Whichever you choose, the other stays under Files, as an earlier version.`,
      button("Keep mine", () => keepMine(file)),
      button("Take theirs", theirs),
    );
  }
  if (file.problem) return grave(file.problem);
  if (file.isOnlyHere)
    return grave(`So much of ${name} is unsaved that only a studio at this same address will find it.`);
  if (file.undone && file.text !== file.undone.mine)
    return grave(
      `Another program saved ${name} without ${counted(file.undone.lines, "line")} that you wrote here.`,
      button("Put mine back", () => putBack(file), { class: "primary" }),
      button("Leave it", () => Object.assign(file, { undone: null })),
    );
}

/** For every open file, since the one that is in trouble may not be shown. */
export const banners = () => [...open.values()].map(banner);

function readOnly(file) {
  if (file.writable || isWorkbook(file.name)) return null;
  if (file.guessed) {
    const convert = () => call("folder.convert", { name: file.name }).then(lookNow);
    const text = `${shortName(file.name)} is in an old encoding, guessed to be ${file.guessed}. If its letters look right, convert it to change it here.`;
    return h("div.banner", null, h("p", null, text), button("Convert to UTF-8", convert, { class: "primary" }));
  }
  const isRules = studio.check?.files.includes(file.name) && shownEditor();
  const why = isBundled(file.name) ? "comes with cardrules, and stays as it is." : "cannot be changed here.";
  return h(
    "div.banner",
    null,
    h("p", null, `${shortName(file.name)} ${why}`),
    isRules && button("Change this rule in my file", takeOver, { class: "primary" }),
  );
}

/** The files that the game is made of, any other that is shown, and the tools for that one. */
function strip() {
  const { main, shown, check, files } = studio;
  const scenarios = [main.replace(/(?=\.\w+$)/, ".scenarios")].filter((name) => name in files);
  const names = [...new Set([main, ...(check?.files ?? []), ...scenarios, shown])];
  const isFaulty = (name) => check?.faults.some(({ at, severity }) => at?.file === name && severity === "error");
  const one = (name) =>
    button(shortName(name), () => show(name), {
      key: name,
      title: name,
      "aria-current": name === shown,
      class: isFaulty(name) && "faulty",
    });
  const otherView = () => {
    wantsText = !wantsText;
    hooks.onChecked();
  };
  return h(
    "div.strip",
    null,
    h("div.file-strip", { role: "group", "aria-label": "The files of this game" }, names.map(one)),
    studio.listView &&
      isList(shown) &&
      !isWorkbook(shown) &&
      button(wantsText ? "As a table" : "As text", otherView, { key: "view" }),
    shownEditor() && button("Find", () => find("find"), { key: "find", title: "Find, replace or go to a line" }),
    button("Add a rule", askForRule, { key: "rule" }),
  );
}

function meaning({ meaning: found }) {
  if (!found)
    return h(
      "p.faint",
      { id: "editor-keys" },
      "Click a word to learn what it means.",
      h("span.keys", null, " Ctrl+Space completes. Esc, then Tab, leaves the text."),
    );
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
  const write = () =>
    edit(file, file.text.slice(0, at.start) + word + file.text.slice(at.end), { label: `writing ${word}` });
  const mend = word && isOneWord && button(`Write ${word}`, write, { class: "mend" });
  const where = at && (at.file === studio.shown ? `line ${at.line}` : `${shortName(at.file)}:${at.line}`);
  return h(
    "li",
    { class: severity },
    placeLink(at, where),
    " ",
    h("bdi", null, message, " ", suggestion && h("b", null, suggestion)),
    " ",
    mend,
  );
}

export const errorCount = () => studio.check?.faults.filter(({ severity }) => severity === "error").length ?? 0;

export function rulesTab() {
  const [file, editor] = [open.get(studio.shown), shownEditor()];
  const faults = studio.check?.faults ?? [];
  return [
    file && [strip(), readOnly(file)],
    editor && findBar(editor),
    h("div.editor-slot", { keeps: true, hidden: Boolean(file && !editor) }),
    editor ? h("div.meaning", null, meaning(editor)) : file && studio.listView(file),
    faults.length > 0 && h("ul.faults", { "aria-label": "Faults" }, faults.map(faultRow)),
    h("p.unseen", { role: "status" }, studio.check && (errorCount() ? counted(errorCount(), "fault") : "No faults")),
  ];
}
