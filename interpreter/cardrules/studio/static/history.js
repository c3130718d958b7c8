// @ts-check
// One history of edits for all the open files, whether they were typed, made by a form or read from the disk.

import { difference } from "./painting.js";

/** @typedef {{ file: any, label: string, run?: unknown, start: number, removed: string, added: string }} Edit */

/** @type {Edit[]} */
const done = [];
/** @type {Edit[]} */
const undone = [];

const swapped = (text, start, old, fresh) => text.slice(0, start) + fresh + text.slice(start + old.length);
const applied = (text, { start, removed, added }) => swapped(text, start, removed, added);
const reverted = (text, { start, removed, added }) => swapped(text, start, added, removed);

export const nextUndo = () => done.at(-1);
export const nextRedo = () => undone.at(-1);

/**
 * Before `file.text` becomes `text`. Edits with the same `run` in a row are one.
 * Gives, by file, the texts that can no longer be reached by redoing.
 */
export function record(file, text, label, run) {
  const last = done.at(-1);
  const joins = run !== undefined && !undone.length && last?.file === file && last?.run === run;
  const before = joins ? reverted(file.text, /** @type {Edit} */ (done.pop())) : file.text;
  const lost = new Map();
  for (const edit of undone.splice(0).reverse())
    lost.set(edit.file, applied(lost.get(edit.file) ?? edit.file.text, edit));
  const { start, oldEnd, end } = difference(before, text);
  if (before !== text)
    done.push({ file, label, run, start, removed: before.slice(start, oldEnd), added: text.slice(start, end) });
  return lost;
}

/** Gives the file, the text that it is to have, and the end of what changes in that. */
export function travel(isBack) {
  const edit = (isBack ? done : undone).pop();
  if (!edit) return null;
  edit.run = undefined;
  (isBack ? undone : done).push(edit);
  const { file, start, removed, added } = edit;
  return { file, text: (isBack ? reverted : applied)(file.text, edit), at: start + (isBack ? removed : added).length };
}

export function forgetEdits(file) {
  for (const edits of [done, undone]) edits.splice(0, edits.length, ...edits.filter((edit) => edit.file !== file));
}
