// @ts-check
// One's own hand, in the order that this device remembers for the game. fit.js lays the cards out.

/** @import { CardView, Face, Spot, Tap, ZoneView } from "./types.js" */
/** @import { Targets } from "./targets.js" */
import { toast } from "./announce.js";
import { askWhy } from "./choosing.js";
import { h, svgUrl } from "./dom.js";
import { mayDrag } from "./dragging.js";
import { lookAt } from "./look.js";
import { card, figuresOf, marksOn, spotName } from "./pieces.js";
import { recall, remember } from "./server.js";
import { spotsOf, state } from "./state.js";
import { word } from "./words.js";

const MOST_FIGURES = 3;
const FONT = getComputedStyle(document.documentElement).fontFamily;
const pictures = new Map();
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

const keptAs = () => `order ${state.kit.title}`;

/**
 * The ways to sort it, the usual one first. That is in groups, if the rules make any.
 * @param {ZoneView} zone
 */
export function ordersOf({ groups, cards }) {
  if (!cards.every(({ id }) => id)) return [];
  return [...(groups ? [{ name: "", label: "", values: [] }] : []), ...state.kit.orders];
}

/** @param {ZoneView} zone */
const orderAt = (zone) =>
  Math.max(
    0,
    ordersOf(zone).findIndex(({ name }) => name === recall(keptAs())),
  );

/** @param {ZoneView} zone */
export function sortOtherwise(zone) {
  const orders = ordersOf(zone);
  const { name, label } = orders[(orderAt(zone) + 1) % orders.length];
  remember(keptAs(), name);
  toast(label ? word("page-sorted", { attribute: label }) : word("page-grouped"));
  state.draw();
}

/**
 * Cards that are alike in the attribute keep the deck's order, and those that the holder cannot see keep their places.
 * @param {ZoneView} zone
 */
function grouped(zone) {
  const spots = spotsOf(zone).map((spot) => ({ ...spot, isHeld: true }));
  if (!spots.every(({ card }) => card.id)) return [spots];
  if (zone.groups && !orderAt(zone)) return zone.groups.map((group) => group.map((position) => spots[position]));
  const values = ordersOf(zone)[orderAt(zone)]?.values ?? [];
  const faceOf = (spot) => /** @type {Face} */ (state.faces.get(spot.card.face));
  const rank = (spot) => values.findIndex((value) => faceOf(spot).values.includes(value)) + 1 || values.length + 1;
  return [spots.sort((a, b) => rank(a) - rank(b) || faceOf(a).place - faceOf(b).place)];
}

/** @type {(zone: ZoneView, targets: Targets) => any} */
export function hand(zone, targets) {
  const groups = grouped(zone);
  const spots = groups.flat();
  const taps = spots.map((spot) => targets.card(spot));
  const hasChoice = taps.some((tap) => tap && !tap["data-aside"] && !tap["aria-pressed"]);
  const { cards } = state.kit;
  const isNamed = 2 * cards.filter(({ plate }) => plate).length > cards.length && spots.every(({ card }) => card.id);
  return h(
    "div.hand",
    {
      class: [isNamed && "named", hasChoice && "choosing"],
      role: "toolbar",
      "aria-label": zone.title,
      "data-place": zone.key,
    },
    spots.map((spot, at) => {
      const props = {
        tabindex: taps[at] || (!hasChoice && !at) ? 0 : -1,
        "data-group": groups.findIndex((group) => group.includes(spot)),
      };
      return held(spot, taps[at], isNamed, props);
    }),
  );
}

/** @type {(spot: Spot & { card: CardView }, tap: Tap | null, isNamed: boolean, props: object) => any} */
function held(spot, tap, isNamed, props) {
  const { fresh, id } = spot.card;
  const name = [spotName(spot), ...(fresh ? [word("page-new")] : [])].join(`${word("comma")} `);
  return h(
    "button.held",
    {
      key: id,
      class: tap?.["aria-pressed"] ? "picked" : tap && !tap["data-aside"] && "legal",
      "aria-label": tap ? word("page-playable", { card: name }) : name,
      "data-position": spot.position,
      ...props,
      ...(tap ?? { onclick: () => askWhy(spot) || lookAt(spot), onpointerdown: mayDrag(spot, []) }),
    },
    card(spot.card, { alt: "" }),
    isNamed && tile(spot.card),
    marksOn(spot.card),
    fresh && h("span.fresh", null, word("page-new")),
  );
}

/**
 * A picture from a file is sent once, as part of the face.
 * @param {Face} face
 */
export function pictureOf({ id, svg, plate }) {
  const file = () => svg.match(/<image [^>]*href="([^"]*)"/)?.[1];
  if (!pictures.has(id)) pictures.set(id, plate?.picture ? svgUrl(plate.picture) : file());
  return pictures.get(id);
}

/**
 * In ems, so that a tile can shrink a name rather than break a word.
 * @param {string} name
 */
function widestWord(name) {
  ruler.font = `700 100px ${FONT}`;
  return Math.max(1, ...name.split(/[\s-]/).map((part) => Math.ceil(ruler.measureText(part).width) / 100));
}

/**
 * What stands for a card where its face would be too small to read.
 * @param {CardView} view
 */
function tile(view) {
  const face = /** @type {Face} */ (state.faces.get(view.face));
  const picture = face.plate ? pictureOf(face) : face.url;
  const signs = [
    ...(face.plate?.signs ?? []).map((sign) => h("img", { src: svgUrl(sign), alt: "" })),
    ...figuresOf(view)
      .slice(0, MOST_FIGURES)
      .map(({ text, fill, change }) => h("b", { class: change && "changed", vars: { fill } }, text)),
  ];
  return h(
    "span.nameplate",
    { vars: { fill: face.plate?.fill, ink: face.plate?.ink }, class: !picture && "bare" },
    signs.length > 0 && h("span.signs", { class: signs.length > 2 && "many" }, signs),
    picture && h("img.picture", { src: picture, alt: "", draggable: "false" }),
    h("span.name", { dir: "auto", vars: { widest: widestWord(face.label) } }, face.label),
  );
}
