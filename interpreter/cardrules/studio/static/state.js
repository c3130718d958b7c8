// @ts-check
// What the studio knows, and the few things that every part of it does.

import { h, svgUrl } from "../static/dom.js";

const BUNDLED = "cardrules:";
const TOAST_FOR = 5000;

/** @type {Record<string, any>} */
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
  listView: null, // draws a card list as a table
  listReveal: null, // shows a place in that table
};

export const call = (name, args) => studio.host.link.call(name, args);

let toastTimer;

export function toast(text) {
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), TOAST_FOR + text.length * 30);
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

/** Like `acting`, for what makes something: a second press counts only when the first is done, and is no double click. */
export function once(work) {
  let isAtWork = false;
  return acting(async (event) => {
    event.preventDefault();
    if (isAtWork || event.detail > 1) return;
    isAtWork = true;
    try {
      await work(event);
    } finally {
      isAtWork = false;
    }
  });
}

export function openDialog(content) {
  studio.dialog = content;
  studio.draw();
}

export const isBundled = (name) => name.startsWith(BUNDLED);
export const isText = (name) => /\.(ya?ml|[ct]sv)$/i.test(name);
export const isList = (name) => /\.([ct]sv|xlsx)$/i.test(name);
export const isWorkbook = (name) => /\.xlsx$/i.test(name);
export const shortName = (name) => name.replace(BUNDLED, "").split("/").pop();
export const stemOf = (name) => shortName(name).replace(/\.[^.]+$/, "");
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The address of a card's picture, which is made only once. */
export function faceUrl(card) {
  card.url ??= svgUrl(card.svg);
  return card.url;
}

export const button = (label, work, more) => h("button", { type: "button", onclick: acting(work), ...more }, label);

/** Leads to a place in a file. */
export const placeLink = (at, ...label) =>
  at
    ? h(
        "button.place",
        { type: "button", onclick: () => studio.go(at) },
        label.length ? label : `${shortName(at.file)}:${at.line}`,
      )
    : label;

/** For a tab: something that is fetched when it is looked at, and again when the files have changed. */
export function fetched(fetch) {
  /** @type {{ edition: number | null, value: any, error: string }} */
  const last = { edition: null, value: null, error: "" };
  let [fetches, main] = [0, null];
  const get = () => {
    if (main !== studio.main) Object.assign(last, { edition: null, value: null, error: "" });
    main = studio.main;
    if (last.edition !== studio.edition && studio.check) {
      const mine = ++fetches;
      last.edition = studio.edition;
      const take = (found) => {
        if (mine === fetches) Object.assign(last, found);
        studio.draw();
      };
      fetch().then(
        (value) => take({ value, error: "" }),
        (error) => take({ error: error.message }),
      );
    }
    return last;
  };
  return Object.assign(get, { stale: () => Object.assign(last, { edition: null }) });
}

export const pending = ({ value, error }) =>
  error ? h("p.notice", null, error) : value === null && h("p.faint", null, "One moment…");
