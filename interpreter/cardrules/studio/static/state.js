// What the studio knows, and the few things that every part of it does.

import { h } from "../static/dom.js";

const BUNDLED = "cardrules:";
const TOAST_FOR = 5000;

export const studio = {
  host: null, // what differs between a server and a published page
  main: null, // the file whose game runs
  shown: null, // the file in the editor
  files: {}, // each with a stamp that changes when it does
  check: null, // the latest verdict on the main file
  edition: 0, // grows when the files have changed and are at rest
  tabs: { left: "rules", right: "play", side: "left" },
  table: null,
  dialog: null, // a function that draws one
  warning: "",
  isCutOff: false,
  toast: "",
  draw: () => {},
  go: () => {}, // to a place in a file
};

export const call = (name, args) => studio.host.link.call(name, args);

let toastTimer;

export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ((studio.toast = ""), studio.draw()), TOAST_FOR + text.length * 30);
  studio.toast = text;
  studio.draw();
}

/** Makes a handler that tells of its failure, and draws when it is done. */
export const acting =
  (work) =>
  async (...args) => {
    try {
      await work(...args);
    } catch (error) {
      if (!studio.isCutOff) toast(error.message);
    }
    studio.draw();
  };

export function openDialog(content) {
  studio.dialog = content;
  studio.draw();
}

export const isBundled = (name) => name.startsWith(BUNDLED);
export const isText = (name) => /\.(ya?ml|[ct]sv)$/i.test(name);
export const shortName = (name) => name.replace(BUNDLED, "").split("/").pop();
export const stemOf = (name) => shortName(name).replace(/\.[^.]+$/, "");
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const button = (label, work, more) => h("button", { type: "button", onclick: acting(work), ...more }, label);

/** Leads to a place in a file. */
export const placeLink = (at, ...label) =>
  at
    ? h("button.place", { type: "button", onclick: () => studio.go(at) }, label.length ? label : `${shortName(at.file)}:${at.line}`)
    : label;

/** For a tab: something that is fetched when it is looked at, and again when the files have changed. */
export function fetched(fetch) {
  const last = { edition: null, value: null, error: "", stale: () => (last.edition = null) };
  const get = () => {
    if (last.edition !== studio.edition && studio.check) {
      const edition = (last.edition = studio.edition);
      const take = (found) => edition === last.edition && (Object.assign(last, found), studio.draw());
      fetch().then((value) => take({ value, error: "" }), (error) => take({ error: error.message }));
    }
    return last;
  };
  return Object.assign(get, { stale: last.stale });
}

export const pending = ({ value, error }) => (error ? h("p.notice", null, error) : value === null && h("p.faint", null, "One moment…"));
