// @ts-check
// The bar above the text that finds, replaces and goes to a line.

import { h } from "../static/dom.js";
import { edit } from "./documents.js";
import { button, counted, studio, toast } from "./state.js";

const MOST_MARKED = 2000;
const asked = { isOpen: false, text: "", by: "", at: -1 };

/** Capitals count only if some are typed. */
function pattern() {
  const isPlain = asked.text === asked.text.toLowerCase();
  return new RegExp(asked.text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), isPlain ? "giu" : "gu");
}

const matches = ({ file }) =>
  asked.isOpen && asked.text
    ? [...file.text.matchAll(pattern())].map(({ index, 0: text }) => [index, index + text.length])
    : [];

/** `field` is find, replace or line. What is selected on one line is looked for. */
export function openFind(editor, field) {
  const { value, selectionStart, selectionEnd } = editor.area;
  const selected = value.slice(selectionStart, selectionEnd);
  if (selected && !selected.includes("\n") && field !== "line")
    Object.assign(asked, { text: selected, at: selectionStart });
  asked.isOpen = true;
  studio.draw();
  const input = document.querySelector(`.find [name=${field}]`);
  if (input instanceof HTMLInputElement) {
    input.focus();
    input.select();
  }
}

function close(editor) {
  asked.isOpen = false;
  editor.area.focus({ preventScroll: true });
  studio.draw();
}

/** `way` is 1, -1, or 0 to stay at a match that starts at the cursor. It goes round. */
function seek(editor, way) {
  const [all, from] = [matches(editor), editor.area.selectionStart];
  const isAtOne = asked.at === from && way > 0;
  const next =
    way < 0
      ? (all.findLast(([start]) => start < from) ?? all.at(-1))
      : (all.find(([start]) => start >= from + Number(isAtOne)) ?? all[0]);
  asked.at = next?.[0] ?? -1;
  if (next) editor.select(...next);
  studio.draw();
}

function replaceOne(editor) {
  const { file, area } = editor;
  const current = matches(editor).find(([start]) => start === asked.at);
  if (current) {
    edit(file, file.text.slice(0, current[0]) + asked.by + file.text.slice(current[1]), { label: "replacing" });
    area.setSelectionRange(current[0] + asked.by.length, current[0] + asked.by.length);
  }
  seek(editor, 0);
}

function replaceAll(editor) {
  const count = matches(editor).length;
  edit(
    editor.file,
    editor.file.text.replace(pattern(), () => asked.by),
    { label: "replacing" },
  );
  toast(`Replaced in ${counted(count, "place")}.`);
}

function mark(editor, all) {
  const marks = all
    .slice(0, MOST_MARKED)
    .map(([start, end]) => [start, end, start === asked.at ? "found current" : "found"]);
  if (String(marks) === String(editor.found.marks)) return;
  editor.found = { text: editor.file.text, marks };
  editor.repaint();
}

export function findBar(editor) {
  const all = matches(editor);
  mark(editor, all);
  if (!asked.isOpen) return null;
  const field = (name, label, onEnter, more) => {
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      onEnter(event);
    };
    return h("input", {
      name,
      "aria-label": label,
      placeholder: label,
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      onkeydown,
      ...more,
    });
  };
  const sign = (text, label, work, disabled) =>
    button(text, work, { class: "sign", "aria-label": label, title: label, disabled });
  const sought = ({ target }) => {
    asked.text = target.value;
    seek(editor, 0);
  };
  const toLine = ({ target }) => {
    close(editor);
    editor.reveal({ line: Math.max(1, Number(target.value) || 1) });
  };
  const place = all.findIndex(([start]) => start === asked.at) + 1;
  const disabled = !all.length || !editor.file.writable;
  return h(
    "div.find",
    { role: "search", onkeydown: ({ key }) => void (key === "Escape" && close(editor)) },
    h(
      "div",
      null,
      field("find", "Find", ({ shiftKey }) => seek(editor, shiftKey ? -1 : 1), { value: asked.text, oninput: sought }),
      h(
        "small",
        { role: "status" },
        asked.text && (place ? `${place} of ${all.length}` : `${all.length || "none"} found`),
      ),
      h(
        "span.joined",
        null,
        sign("↑", "Previous", () => seek(editor, -1), !all.length),
        sign("↓", "Next", () => seek(editor, 1), !all.length),
      ),
      field("line", "Line", toLine, { type: "number", min: 1, enterkeyhint: "go" }),
    ),
    h(
      "div",
      null,
      field("replace", "Replace with", () => disabled || replaceOne(editor), {
        oninput: ({ target }) => Object.assign(asked, { by: target.value }),
        value: asked.by,
      }),
      button("Replace", () => replaceOne(editor), { disabled }),
      button("All", () => replaceAll(editor), { disabled, "aria-label": "Replace all" }),
      sign("×", "Close the search", () => close(editor)),
    ),
  );
}
