// What this page knows, and the few questions that every part of it asks.

import { h } from "./dom.js";

export const state = {
  kit: null, // the game's drawings and labels
  cards: new Map(),
  roster: null, // who sits where
  frame: null, // the game as it is shown, which lags behind the server during a pause
  shownAt: 0, // when the frame's opening first appeared
  news: [],
  sheet: null, // between rounds
  isSheetFolded: false,
  shown: [], // cards that a rule is showing
  calls: new Map(), // by seat: what it has just called out
  draft: null, // a move that is half chosen: its `picks`, its next `step`, and the answer that it `awaits`
  torn: null, // a card that was tapped, and its several `uses`
  lastRule: "",
  hint: null,
  linked: true,
  closed: "",
  on: {}, // by type of frame: who hears it
  send: () => {},
  draw: () => {},
};

export const mySeat = () => state.frame.view.seat;
export const nameOf = (seat) => state.frame.view.names[seat];
export const moveKind = (rule) => state.kit.moves.find((move) => move.rule === rule);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/** Runs the way of its own words, which need not be the page's, whatever the script of the names in it. */
export function sentence(text) {
  const { names } = state.frame.view;
  const isTurned = RIGHT_TO_LEFT.test(names.reduce((rest, name) => rest.replaceAll(name, ""), text));
  const foreign = names.filter((name) => RIGHT_TO_LEFT.test(name) !== isTurned).sort((a, b) => b.length - a.length);
  const apart = (part) => {
    const name = foreign.find((each) => part.includes(each));
    return name ? part.split(name).flatMap((rest, at) => [at > 0 && h("bdi", null, name), apart(rest)]) : part;
  };
  return h("bdi", { dir: isTurned ? "rtl" : "ltr" }, apart(text));
}

export const isolated = (name) => `\u2068${name}\u2069`;

export const placeOf = ({ name, owner, index }) => `${name}/${owner ?? ""}/${index ?? ""}`;
export const spotKey = ({ zone, position }) => `${placeOf(zone)}/${position}`;
export const zoneOf = (named, view = state.frame.view) => view.zones.find((zone) => placeOf(zone) === placeOf(named));
