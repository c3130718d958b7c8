// @ts-check
// The open files. What is typed is saved at once, but only ever over the text that it was made from.

import { forgetEdits, record, travel } from "./history.js";
import { call, shortName, studio, toast } from "./state.js";
import { changesFromAnyPort, forgetChange, keepUnsaved, store, stored } from "./unsaved.js";

const TYPING_PAUSE = 90;
const RESTING_PAUSE = 350; // before the game and the tabs follow
const LOOK_EVERY = 700;

/**
 * By name: `{ name, text, saved, version, writable, theirs, undone, problem }`. `theirs` is a clashing text on the disk,
 * and `undone` tells of lines that were typed here and that another editor has saved over.
 */
export const open = new Map();
/** @type {Record<"onText" | "onChecked" | "onRest", (...given: any[]) => unknown>} */
export const hooks = { onText: () => {}, onChecked: () => {}, onRest: () => {} };
/** Texts that could have been redone until something else was done, on their way to the earlier versions. */
const dropped = [];
let [queue, rewriting, rewrites] = [Promise.resolve(), Promise.resolve(), 0];
/** @type {Promise<unknown>} */
let resting = Promise.resolve();
let [typingTimer, restTimer, isUnchecked, isAfresh] = [0, 0, false, false];

/** Saving, looking and checking take turns, so that none sees another half done. */
export function inTurn(work) {
  queue = queue.catch(() => {}).then(work);
  return queue;
}

export const isSaved = (file) => file.text === file.saved;
export const isStuck = (file) => Boolean(file.theirs || file.problem);
export const isBusy = () => rewrites > 0 || ![...open.values()].every(isSaved);
export const lastOpened = () => stored("opened").find(([name]) => !name)?.[1];

export async function openFile(name) {
  if (open.has(name)) return open.get(name);
  const read = await call("folder.read", { name });
  if (read.text === null) throw new Error(`There is no file ${name} any more.`);
  if (!open.has(name)) open.set(name, { ...read, name, saved: read.text });
  return open.get(name);
}

/** Takes up what the browser holds: texts that were never saved, and versions that it kept before the disk did. */
export async function recover() {
  for (const [name, versions] of stored("earlier")) {
    const keeping = Promise.all(
      versions.map(({ text, time }) => call("folder.keep", { name, text, time, why: "earlier" })),
    );
    await keeping.then(() => store("earlier", name, null)).catch(() => {});
  }
  for (const [name, unsaved] of [...stored("unsaved"), ...changesFromAnyPort().map((each) => [each.name, each])])
    await takeUp(name, unsaved).catch(() => {}); // it stays in the browser
}

async function takeUp(name, { text, version, start, oldEnd, lines }) {
  if (open.has(name) && !isSaved(open.get(name))) return;
  const read = await call("folder.read", { name });
  const fits = read.version === version;
  if (lines)
    text = (fits ? (read.text ?? "").split("\n").toSpliced(start, oldEnd - start, ...lines) : lines).join("\n");
  const isNew = text !== read.text && (await call("folder.keep", { name, text, why: "unsaved" }));
  if (text === read.text || (!fits && (lines || !isNew))) {
    if (isNew)
      toast(`${shortName(name)} has changed since you typed in it. Your lines are under Files, as an earlier version.`);
    if (read.undone) open.set(name, { ...read, name, saved: read.text });
    forgetChange(name);
    return store("unsaved", name, null);
  }
  const file = { ...read, name, text: read.text ?? "", saved: read.text, theirs: fits ? null : read, version };
  open.set(name, file);
  edit(file, text, { label: "what was not saved" });
  if (fits) toast(`What you typed in ${shortName(name)} while the studio was stopped is back.`);
}

export async function show(name) {
  if (!open.has(name)) await openFile(name);
  const isNew = studio.shown !== name;
  studio.shown = name;
  studio.draw();
  if (isNew) await inTurn(check);
}

export async function openMain(name) {
  await openFile(name);
  await flush();
  Object.assign(studio, { main: name, shown: name, check: null });
  store("opened", "", name);
  await startOver();
}

/** Another file takes the main one's place, and the game goes on. */
export async function adoptMain(name) {
  await openFile(name);
  if (studio.shown === studio.main) studio.shown = name;
  [studio.main, isUnchecked] = [name, true];
  store("opened", "", name);
  await lookNow();
}

export function startOver() {
  isUnchecked = isAfresh = true;
  studio.draw();
  return inTurn(look);
}

/** One step of the history, which `label` names. Edits with the same `run` in a row are one step. */
export function edit(file, text, how) {
  const { label = "a change", run, isTyped = false } = how ?? {}; // `isTyped`: the editor has the text already
  if (text === file.text) return;
  remember(file, text, label, run);
  become(file, text, isTyped);
}

function remember(file, text, label, run) {
  for (const [{ name }, lost] of record(file, text, label, run)) dropped.push({ name, text: lost, why: "undone" });
}

function become(file, text, isTyped) {
  file.text = text;
  keepInBrowser(file);
  if (!isTyped) hooks.onText(file);
  clearTimeout(restTimer);
  clearTimeout(typingTimer);
  isUnchecked = true;
  typingTimer = setTimeout(() => flush().catch(() => {}), isTyped ? TYPING_PAUSE : 0);
  studio.draw();
}

export function keepInBrowser(file) {
  file.isOnlyHere = !keepUnsaved(file);
}

/** Edits that wait for Python keep their order, and so does an undo that comes after one. */
export function inOrder(work) {
  rewrites++;
  const result = rewriting.then(work).finally(() => rewrites--);
  rewriting = result.catch(() => {});
  return result;
}

/** `make` gives the new text for a text. It is asked again if that has changed meanwhile. `file` may be a promise. */
export const rewrite = (file, label, make) =>
  inOrder(async () => {
    const meant = await file;
    let [old, text] = [null, ""];
    while (old !== meant.text) {
      old = meant.text;
      text = await make(old);
    }
    edit(meant, text, { label });
    await flush();
  });

/** Undoes or redoes. Gives the place of the change, if there was one to make. */
export function step(isBack) {
  const go = () => {
    const found = travel(isBack);
    if (found) become(found.file, found.text, false);
    return found && { file: found.file.name, start: found.at, end: found.at };
  };
  return rewrites ? inOrder(go) : go();
}

export const flush = () => inTurn(saveAndCheck);

async function saveAndCheck() {
  for (const file of open.values()) if (!isSaved(file) && !file.theirs) await save(file);
  if (!studio.isCutOff) for (const each of dropped.splice(0)) await call("folder.keep", each).catch(() => {});
  if (!isUnchecked || !studio.main) return studio.draw();
  isUnchecked = false;
  await check();
  clearTimeout(restTimer);
  restTimer = setTimeout(rest, isAfresh ? 0 : RESTING_PAUSE);
}

async function check() {
  const { main, shown } = studio;
  const texts = new Map([...open].map(([name, { saved }]) => [name, saved]));
  const verdict = await call("editor.check", { main, shown });
  if (main !== studio.main) return;
  studio.check = { ...verdict, texts };
  hooks.onChecked();
  studio.draw();
}

function rest() {
  const wasAfresh = isAfresh;
  restTimer = 0;
  studio.edition++;
  resting = resting.then(() => hooks.onRest(wasAfresh));
  isAfresh &&= !studio.check?.sound;
  studio.draw();
}

/** Waits until the table has the rules as they are now. */
export async function settled() {
  await flush();
  clearTimeout(restTimer);
  if (restTimer) rest();
  await resting;
}

async function save(file) {
  const { name, text, version } = file;
  try {
    const done = await call("folder.write", { name, text, version });
    file.problem = "";
    if (done.theirs) return meet(file, done.theirs);
    Object.assign(file, { saved: text, version: done.version });
    [studio.files[name], isUnchecked] = [done.stamp, true];
    keepInBrowser(file);
  } catch (error) {
    file.problem = studio.isCutOff ? "" : error.message;
  }
}

/** The disk holds another text than was thought. */
function meet(file, theirs) {
  if (theirs.text === file.text || (theirs.text !== null && isSaved(file))) takeTheirs(file, theirs);
  else file.theirs = theirs;
}

export function takeTheirs(file, theirs = file.theirs) {
  const { text, version, writable, guessed } = theirs;
  if (file.theirs && file.text !== text) dropped.push({ name: file.name, text: file.text, why: "unsaved" });
  if (file.text !== text && file.writable) remember(file, text, "the change from elsewhere");
  else if (file.text !== text) forgetEdits(file); // they would be undone in a text that they no longer fit
  const undone = file.theirs ? null : (theirs.undone ?? file.undone);
  Object.assign(file, { text, version, writable, guessed, saved: text, theirs: null, undone });
  keepInBrowser(file);
  hooks.onText(file);
  isUnchecked = true;
}

export function keepMine(file) {
  Object.assign(file, { saved: file.theirs.text, version: file.theirs.version, theirs: null });
  return flush();
}

export function forget(name) {
  forgetEdits(open.get(name));
  forgetChange(name);
  store("unsaved", name, null);
  open.delete(name);
}

/** After files were renamed on the disk. `moved` gives their new names. They keep their history. */
export function follow(moved) {
  for (const file of Object.keys(moved)
    .map((name) => open.get(name))
    .filter(Boolean)) {
    open.delete(file.name);
    file.name = moved[file.name];
    open.set(file.name, file);
  }
  Object.assign(studio, { main: moved[studio.main] ?? studio.main, shown: moved[studio.shown] ?? studio.shown });
  store("opened", "", studio.main);
}

async function look() {
  const [before, now] = [studio.files, await call("folder.look")];
  const changed = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  studio.files = now;
  for (const file of changed.map((name) => open.get(name)).filter(Boolean)) {
    try {
      const theirs = await call("folder.read", { name: file.name });
      if (theirs.version !== file.version) meet(file, theirs);
      else Object.assign(file, { theirs: null, problem: "", writable: theirs.writable });
    } catch (error) {
      file.problem = error.message;
    }
  }
  // A bundled file comes and goes with the rules that name it, and is no news.
  isUnchecked ||= changed.some((name) => !name.includes(":") || (name in before && name in now));
  if (isUnchecked || ![...open.values()].every(isSaved)) await saveAndCheck();
}

export const lookNow = () => inTurn(look);

export function keepLooking() {
  const again = () => setTimeout(keepLooking, LOOK_EVERY);
  if (document.hidden || studio.isCutOff || document.getElementById("studio")?.hidden) return again();
  lookNow().then(again, again);
}

addEventListener("beforeunload", (event) => {
  if ([...open.values()].some((file) => isStuck(file) || file.isOnlyHere)) event.preventDefault();
});
