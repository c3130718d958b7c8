// @ts-check
// A zone, or a family of them, as a stack, a row, a grid or fanned columns.

/** @import { CardView, Spot, Tap, Use, ZoneView } from "./types.js" */
/** @import { Targets } from "./targets.js" */
import { askWhy } from "./choosing.js";
import { capital, h } from "./dom.js";
import { isTelling, lookAt } from "./look.js";
import { card, figuresOf, marksOn, spotName } from "./pieces.js";
import { scene, spotsOf, state } from "./state.js";
import { listed, number, word } from "./words.js";

const MOST_PILED = 3;
const MOST_IN_A_RACE = 5;
const MOST_IN_A_ROW = 10;
const MOST_CHOSEN_FROM = 60;
const MOST_READ_OUT = 5;
const TILTS = [-4, 3, -1, 5, -2];

/**
 * The zones that pass the test, with the members of a family together.
 * @type {(test: (zone: ZoneView) => boolean) => ZoneView[][]}
 */
export function families(test) {
  const zones = scene().zones.filter(test);
  const names = new Set(zones.map(({ name }) => name));
  return [...names].map((name) => zones.filter((zone) => zone.name === name));
}

/** @param {ZoneView} zone */
const isMine = ({ seat }) => seat === null || seat === scene().seat;

/** @param {ZoneView} zone */
const isAimedAt = ({ key }) =>
  [state.draft?.offer, ...scene().offers].some(
    (offer) => offer?.kind === "card" && offer.options.some(({ zone }) => zone === key),
  );

/**
 * A row whose faces nobody here can see is only a few backs and a count.
 * @param {ZoneView} zone
 */
function shapeOf(zone) {
  if (zone.index !== null && zone.layout === "grid") return "stack";
  if (zone.layout !== "row") return zone.layout;
  return zone.open || (isMine(zone) && zone.chosen) || zone.cards.some(isTelling) ? "row" : "backs";
}

/** @type {(zone: ZoneView, shape: string) => number} */
function mostDrawn({ chosen, index, role }, shape) {
  if (shape === "stack" || shape === "backs") return MOST_PILED;
  if (shape !== "row" || chosen || index !== null || role === "hand") return MOST_CHOSEN_FROM;
  return scene().quick.some(({ racing }) => racing) ? MOST_IN_A_RACE : MOST_IN_A_ROW;
}

/**
 * Of another player's row, a few backs stand for all the cards that tell nothing.
 * @type {(zone: ZoneView, shape: string) => ReturnType<typeof spotsOf>}
 */
function worthDrawing(zone, shape) {
  const spots = spotsOf(zone);
  const blank = spots.filter((spot) => !isTelling(spot.card));
  const isAbridged = shape === "row" && !isMine(zone) && blank.length > MOST_PILED;
  const kept = isAbridged ? [...blank.slice(-2), ...spots.filter((spot) => isTelling(spot.card))] : spots;
  return kept.slice(-mostDrawn(zone, shape));
}

/**
 * Whether its cards are there to be read, and not just counted.
 * @param {ZoneView} zone
 */
export function isSpread(zone) {
  if (zone.index !== null || ["grid", "fan"].includes(zone.layout)) return true;
  const isMostlySeen = isMine(zone) || zone.cards.filter((each) => !isTelling(each)).length <= MOST_PILED;
  return zone.cards.length > 0 && isMostlySeen && shapeOf(zone) === "row";
}

/** @type {(members: ZoneView[], targets: Targets, caption?: string) => any} */
export function zoneGroup(members, targets, caption = capital(members[0].label)) {
  const [first] = members;
  const { name, seat, layout, index } = first;
  const columns = first.columns || (layout === "fan" ? members.length : Math.ceil(Math.sqrt(members.length * 1.4)));
  const isGrid = index !== null && (first.columns || ["grid", "fan"].includes(layout));
  const taking = index === null && targets.zoneUses(first).find(({ option }) => !option);
  return h(
    "div.group",
    { key: `${name} ${seat}`, class: [`of-${layout}`, index !== null && "family", isSpread(first) && "spread"] },
    h(
      "div.members",
      { class: isGrid && "gridded", vars: { columns } },
      members.map((zone) => drawZone(zone, targets)),
    ),
    h(
      "span.caption",
      { class: taking && "doing", "aria-hidden": true },
      taking ? capital(taking.step.offer.label) : caption,
    ),
  );
}

/** A small card has no room to say what its numbers are, and shows each on a colour of its own. */
export function legend() {
  const seen = new Set(scene().zones.flatMap(({ cards }) => cards.flatMap(figuresOf).map(({ label }) => label)));
  const keys = state.kit.numbers.filter(({ label }) => seen.has(label));
  const key = ({ label, fill }) => h("bdi", { vars: { fill } }, label);
  return keys.length > 0 && h("span.legend", { "aria-hidden": true }, keys.map(key));
}

/** @type {(zone: ZoneView, targets: Targets) => any} */
function drawZone(zone, targets) {
  const [shape, count] = [shapeOf(zone), zone.cards.length];
  const drawn = worthDrawing(zone, shape);
  const uses = targets.zoneUses(zone);
  const isByCard = !uses.length || targets.aimsInto(zone);
  const isInReach = (spot) => isByCard && (shape === "stack" ? spot === drawn.at(-1) : shape !== "backs");
  const taps = drawn.map((spot) => (isInReach(spot) ? targets.card(spot, uses) : null));
  const tap = taps.some(Boolean) ? null : targets.zone(zone, uses);
  const otherwise = ({ target }) => {
    const position = shape === "stack" ? undefined : target.closest(".slot")?.dataset.position;
    const spot = drawn.find((each) => String(each.position) === position) ?? drawn.at(-1);
    if (!askWhy(spot ?? { zone, position: -1, card: null }) && spot) lookAt(spot);
  };
  // A column always bears its number. Other members do while a hint may be naming them.
  const isNumbered = typeof zone.index === "number" && (shape === "fan" || (isMine(zone) && state.hint));
  const isHand = zone.role === "hand";
  const isWhole =
    zone.index === null &&
    drawn.length === count &&
    (isHand ? drawn.every(({ card }) => card.id) : zone.chosen || isAimedAt(zone));
  const isMarked = isWhole && shape === "row" && isHand && zone.cards.some(({ marks }) => marks);
  const isCounted =
    drawn.length < count || (count > 0 && (shape === "stack" || shape === "backs" || (isHand && !isWhole)));
  const countClasses = [count === 1 && !isHand && "one", state.faces.get(drawn.at(-1)?.card.face)?.plate && "aside"];
  const spoken = inWords(zone, shape === "stack" ? drawn.slice(-1) : drawn, uses);
  return h(
    "div.zone",
    {
      key: zone.key,
      class: [shape, !count && "bare", isWhole && "whole", isMarked && "marked", isHand && "of-hand", tap && "ready"],
      "data-place": zone.key,
      role: "group",
      "aria-label": spoken,
      vars: { across: zone.columns || Math.ceil(Math.sqrt(count * 1.4)) || 1 },
      onclick: (event) => event.target.closest("button") || otherwise(event),
    },
    isNumbered && h("span.index", { "aria-hidden": true }, number(zone.index)),
    drawn.map((spot, at) => slot(spot, taps[at], { at, fan: at - (drawn.length - 1) / 2 })),
    !count && h("span.gap", null, state.kit.values[zone.index ?? ""]?.sign),
    isCounted && h("span.count", { class: countClasses, "aria-hidden": true }, number(count)),
    tap && h("button.cover", { ...tap, "aria-label": spoken }),
  );
}

/** @type {(spot: Spot & { card: CardView }, tap: Tap | null, vars: object) => any} */
function slot(spot, tap, vars) {
  const { card: view, position } = spot;
  return h(
    "span.slot",
    {
      key: `${view.id} ${position}`,
      class: [
        !view.id && "down",
        !view.id && view.face && "reverse",
        tap?.["aria-pressed"] ? "picked" : tap && !tap["data-aside"] && "legal",
      ],
      vars: { ...vars, tilt: view.id ? TILTS[position % TILTS.length] : 0 },
      "data-position": position,
    },
    card(view, { alt: "" }),
    marksOn(view),
    tap && h("button.cover", { ...tap, "aria-label": spotName(spot) }),
  );
}

/** @type {(zone: ZoneView, drawn: Spot[], uses: Use[]) => string} */
function inWords(zone, drawn, uses) {
  const topmost = drawn
    .filter((spot) => spot.card?.face)
    .slice(-MOST_READ_OUT)
    .reverse()
    .map(spotName);
  const parts = [
    word("page-labelled", { label: capital(zone.title), value: word("page-cards", { count: zone.cards.length }) }),
    topmost.length > 0 && word("page-on-top", { cards: listed(topmost) }),
    ...uses.map(({ step }) => capital(step.offer.label)),
  ];
  return parts.filter(Boolean).join(". ");
}
