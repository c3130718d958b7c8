// @ts-check
// What this page knows, and the few questions that every part of it asks.

/** @import { Draft, Face, HintFrame, Kit, Lifted, Scene, Spot, Use } from "./types.js" */
import { h } from "./dom.js";

export const state = {
  kit: /** @type {Kit} */ (/** @type {unknown} */ (null)),
  /** @type {Map<string | null | undefined, Face>} */
  faces: new Map(),
  /** @type {any} Who sits where. */
  roster: null,
  /** @type {Scene | null} */
  scene: null,
  shownAt: 0, // when the scene's opening first appeared
  /** @type {string[]} */
  story: [],
  isSheetFolded: false,
  /** @type {Map<number, { text: string, isCall: boolean }>} By seat: what it has just called out or scored. */
  bubbles: new Map(),
  /** @type {Draft | null} A move that is half chosen. */
  draft: null,
  /** @type {Lifted | null} */
  lifted: null,
  /** @type {(Use & { spot?: Spot }) | null} A choice whose warning is on show. */
  doubt: null,
  lastRule: "",
  /** @type {HintFrame | null} */
  hint: null,
  linked: true,
  closed: "",
  /** @type {Record<string, (frame: any) => void>} By type of frame: who hears it. */
  on: {},
  /** @type {(message: object) => void} */
  send: () => {},
  draw: () => {},
};

/** For the parts of the board, which is only drawn when there is a scene. */
export const scene = () => /** @type {Scene} */ (state.scene);

/** @param {number} seat */
export const nameOf = (seat) => scene().seats[seat].name;

/** @param {string | undefined} key */
export const zoneOf = (key) => scene().zones.find((zone) => zone.key === key);

/** The zone that is drawn as the reader's hand. */
export const ownHand = () =>
  scene().zones.find(({ role, layout, seat }) => role === "hand" && layout === "row" && seat === scene().seat);

/** @type {(zone: Spot["zone"]) => (Spot & { card: {} })[]} */
export const spotsOf = (zone) => zone.cards.map((card, position) => ({ zone, position, card }));

/** @type {(one: Spot | undefined, other: Spot) => boolean} */
export const isSameSpot = (one, other) => one?.zone.key === other.zone.key && one.position === other.position;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

/**
 * Runs the way of its own words, which need not be the page's, whatever the script of the names in it.
 * @param {string} text
 */
export function sentence(text) {
  const names = scene().seats.map(({ name }) => name);
  const isTurned = RIGHT_TO_LEFT.test(names.reduce((rest, name) => rest.replaceAll(name, ""), text));
  const foreign = names.filter((name) => RIGHT_TO_LEFT.test(name) !== isTurned).sort((a, b) => b.length - a.length);
  const apart = (part) => {
    const name = foreign.find((each) => part.includes(each));
    return name ? part.split(name).flatMap((rest, at) => [at > 0 && h("bdi", null, name), apart(rest)]) : part;
  };
  return h("bdi", { dir: isTurned ? "rtl" : "ltr" }, apart(text));
}
