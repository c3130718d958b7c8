// The open files. What is typed is saved at once, but only ever over the text that it was made from.

import { recall, remember } from "../static/server.js";
import { call, studio } from "./state.js";

const TYPING_PAUSE = 90;
const RESTING_PAUSE = 350; // before the game and the tabs follow
const LOOK_EVERY = 700;
const VERSIONS_KEPT = 8;

/** By name: `{ name, text, saved, version, writable, theirs, problem }`. `theirs` is a clashing text on the disk. */
export const open = new Map();
export const hooks = { onText: () => {}, onChecked: () => {}, onRest: () => {} };
let queue = Promise.resolve();
let [typingTimer, restTimer, isUnchecked, isAfresh] = [null, null, false, false];

/** Saving, looking and checking take turns, so that none sees another half done. */
export const inTurn = (work) => (queue = queue.catch(() => {}).then(work));
export const isSaved = (file) => file.text === file.saved;

const keyOf = (what, name) => `${what} ${studio.host.folder} ${name}`;
const recalled = (what, name) => JSON.parse(recall(keyOf(what, name)) || "null");
export const earlier = (name) => recalled("earlier", name) ?? [];
export const lastOpened = () => recalled("opened", "");

export function keepVersion(name, text, why) {
  if (!text) return;
  const others = earlier(name).filter((each) => each.text !== text);
  remember(keyOf("earlier", name), JSON.stringify([{ text, why, time: Date.now() }, ...others].slice(0, VERSIONS_KEPT)));
}

export async function openFile(name) {
  if (open.has(name)) return open.get(name);
  const { text, version, writable } = await call("folder.read", { name });
  if (text === null) throw new Error(`There is no file ${name} any more.`);
  const unsaved = writable && recalled("unsaved", name);
  if (!open.has(name)) open.set(name, { name, text, saved: text, version, writable, ...(unsaved?.text !== text && unsaved) });
  return open.get(name);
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
  remember(keyOf("opened", ""), JSON.stringify(name));
  await startOver();
}

/** Another file takes the main one's place, and the game goes on. */
export async function adoptMain(name) {
  await openFile(name);
  if (studio.shown === studio.main) studio.shown = name;
  [studio.main, isUnchecked] = [name, true];
  remember(keyOf("opened", ""), JSON.stringify(name));
  await lookNow();
}

export function startOver() {
  isUnchecked = isAfresh = true;
  studio.draw();
  return inTurn(look);
}

/** `isTyped`: the editor has the text already. */
export function edit(file, text, isTyped = false) {
  if (!file.isTouched) keepVersion(file.name, file.saved, "before you began");
  Object.assign(file, { text, isTouched: true });
  remember(keyOf("unsaved", file.name), JSON.stringify({ text, version: file.version }));
  if (!isTyped) hooks.onText(file);
  clearTimeout(restTimer);
  clearTimeout(typingTimer);
  isUnchecked = true;
  typingTimer = setTimeout(() => flush().catch(() => {}), isTyped ? TYPING_PAUSE : 0);
  studio.draw();
}

export const flush = () => inTurn(saveAndCheck);

async function saveAndCheck() {
  for (const file of open.values()) if (!isSaved(file) && !file.theirs) await save(file);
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
  studio.edition++;
  hooks.onRest(isAfresh);
  isAfresh &&= !studio.check?.sound;
  studio.draw();
}

async function save(file) {
  const { name, text, version } = file;
  try {
    const done = await call("folder.write", { name, text, version });
    file.problem = "";
    if (done.theirs) return meet(file, done.theirs);
    Object.assign(file, { saved: text, version: done.version });
    [studio.files[name], isUnchecked] = [done.stamp, true];
    remember(keyOf("unsaved", name), isSaved(file) ? "" : JSON.stringify({ text: file.text, version: file.version }));
  } catch (error) {
    file.problem = studio.isCutOff ? "" : error.message;
  }
}

/** The disk holds another text than was thought. */
function meet(file, theirs) {
  if (theirs.text === file.text || (theirs.text !== null && isSaved(file))) return takeTheirs(file, theirs);
  file.theirs = theirs;
}

export function takeTheirs(file, theirs = file.theirs) {
  if (file.text !== theirs.text) keepVersion(file.name, file.text, "before a change from elsewhere");
  Object.assign(file, theirs, { saved: theirs.text, theirs: null, isTouched: false });
  remember(keyOf("unsaved", file.name), "");
  hooks.onText(file);
  isUnchecked = true;
}

export function keepMine(file) {
  keepVersion(file.name, file.theirs.text, "from the other editor");
  Object.assign(file, { saved: file.theirs.text, version: file.theirs.version, theirs: null });
  return flush();
}

export function forget(name) {
  keepVersion(name, open.get(name)?.text, "before it was deleted");
  remember(keyOf("unsaved", name), "");
  open.delete(name);
}

async function look() {
  const [before, now] = [studio.files, await call("folder.look")];
  const changed = Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  studio.files = now;
  for (const file of changed.map((name) => open.get(name)).filter(Boolean)) {
    const theirs = await call("folder.read", { name: file.name }).catch((error) => void (file.problem = error.message));
    if (theirs?.version === file.version) Object.assign(file, { theirs: null, problem: "", writable: theirs.writable });
    else if (theirs) meet(file, theirs);
  }
  // A bundled file comes and goes with the rules that name it, and is no news.
  isUnchecked ||= changed.some((name) => !name.includes(":") || (name in before && name in now));
  if (isUnchecked || [...open.values()].some((file) => !isSaved(file))) await saveAndCheck();
}

export const lookNow = () => inTurn(look);

export function keepLooking() {
  const again = () => setTimeout(keepLooking, LOOK_EVERY);
  if (document.hidden || studio.isCutOff || document.getElementById("studio").hidden) return again();
  lookNow().then(again, again);
}

addEventListener("beforeunload", (event) => [...open.values()].some((file) => file.theirs || file.problem) && event.preventDefault());
