// A zone, or a family of them, as a stack, a row, a grid or fanned columns.

import { capital, h } from "./dom.js";
import { lookAt, lookInto } from "./look.js";
import { card, marksInWords, marksOn, spotName, zoneTitle } from "./pieces.js";
import { spotsOf, zonesAt } from "./plan.js";
import { askWhy } from "./reasons.js";
import { moveKind, mySeat, placeOf, state } from "./state.js";
import { listed, number, word } from "./words.js";

const MOST_PILED = 3;
const MOST_IN_A_RACE = 5;
const MOST_IN_A_ROW = 10;
const MOST_CHOSEN_FROM = 60;
const MOST_READ_OUT = 5;
const TILTS = [-4, 3, -1, 5, -2];

const isTelling = (spot) => spot.card || marksInWords(spot.marks).length > 0;

/** A row whose faces nobody here can see is only a few backs and a count. */
function shapeOf(kind, spots, isMine) {
  if (kind.family && kind.layout === "grid") return "stack";
  if (kind.layout !== "row") return kind.layout;
  return spots.some(isTelling) || (isMine && kind.chosen_from) || kind.visible === "everyone" ? "row" : "backs";
}

function mostDrawn(kind, shape) {
  if (shape === "stack" || shape === "backs") return MOST_PILED;
  if (shape !== "row" || kind.chosen_from || kind.family) return MOST_CHOSEN_FROM;
  return state.kit.moves.some(({ racing }) => racing) ? MOST_IN_A_RACE : MOST_IN_A_ROW;
}

/** Of another player's row, a few backs stand for all the cards that tell nothing. */
function worthDrawing(kind, shape, spots, isMine) {
  const blank = spots.filter((spot) => !isTelling(spot));
  const isAbridged = shape === "row" && !isMine && blank.length > MOST_PILED;
  return (isAbridged ? [...blank.slice(-2), ...spots.filter(isTelling)] : spots).slice(-mostDrawn(kind, shape));
}

/** Whether the kind's cards are there to be read, and not just counted. */
export const isSpread = (kind, seat) =>
  kind.family ||
  ["grid", "fan"].includes(kind.layout) ||
  zonesAt(kind, seat).some((zone) => {
    const [spots, isMine] = [spotsOf(zone), seat === null || seat === mySeat()];
    const isMostlySeen = isMine || spots.filter((spot) => !isTelling(spot)).length <= MOST_PILED;
    return zone.count > 0 && isMostlySeen && shapeOf(kind, spots, isMine) === "row";
  });

export function zoneGroup(kind, seat, targets, caption = capital(kind.label)) {
  const members = zonesAt(kind, seat).filter((zone) => zone.count || !kind.hide_empty);
  if (!members.length) return null;
  const isMine = seat === null || seat === mySeat();
  const columns = kind.columns || (kind.layout === "fan" ? members.length : Math.ceil(Math.sqrt(members.length * 1.4)));
  const isGrid = kind.family && (kind.columns || ["grid", "fan"].includes(kind.layout));
  const taking = !kind.family && targets.zoneUses(members[0], isMine).find(({ option }) => !option);
  return h(
    "div.group",
    {
      key: `${kind.name} ${seat}`,
      class: [`of-${kind.layout}`, kind.family && "family", isSpread(kind, seat) && "spread"],
    },
    h(
      "div.members",
      { class: isGrid && "gridded", vars: { columns } },
      members.map((zone) => drawZone(kind, zone, isMine, targets)),
    ),
    h(
      "span.caption",
      { class: taking && "doing", "aria-hidden": true },
      taking ? capital(moveKind(taking.step.rule).label) : caption,
    ),
    seat === null && isSpread(kind, seat) && legend(members),
  );
}

/** A small card has no room to say what its numbers are, and shows each on a colour of its own. */
function legend(zones) {
  const numbers = zones.flatMap(({ cards }) => cards.flatMap((id) => state.cards.get(id).numbers));
  const keys = state.kit.numbers.filter(({ label }) => numbers.some(([each]) => each === label));
  const key = ({ label, fill }) => h("bdi", { vars: { fill } }, label);
  return keys.length > 0 && h("span.legend", { "aria-hidden": true }, keys.map(key));
}

function drawZone(kind, zone, isMine, targets) {
  const spots = spotsOf(zone);
  const shape = shapeOf(kind, spots, isMine);
  const drawn = worthDrawing(kind, shape, spots, isMine);
  const uses = targets.zoneUses(zone, isMine);
  const isByCard = !uses.length || targets.aimsInto(zone);
  const isInReach = (spot) => isByCard && (shape === "stack" ? spot === drawn.at(-1) : shape !== "backs");
  const taps = drawn.map((spot) => (isInReach(spot) ? targets.card(spot, uses) : null));
  const hasButtons = taps.some(Boolean);
  const tap = hasButtons ? null : targets.zone(zone, uses);
  const otherwise = ({ target }) => {
    const tapped = target.closest(".slot")?.querySelector(".card").dataset.card;
    const id = shape === "stack" ? drawn.at(-1)?.card : (tapped ?? drawn.at(-1)?.card);
    if (!askWhy({ zone, card: id }) && spots.some(isTelling)) tapped ? lookAt(id, zone) : lookInto(zone);
  };
  // A column always bears its number. Other members do while a hint may be naming them.
  const isNumbered = Number.isInteger(zone.index) && (shape === "fan" || (isMine && state.hint));
  const isWhole = kind.chosen_from && !kind.family && drawn.length === zone.count;
  const isMarked = isWhole && shape === "row" && !isMine && state.kit.marks.length > 0;
  const columns = kind.columns || Math.ceil(Math.sqrt(zone.count * 1.4)) || 1;
  const spoken = inWords(zone, shape === "stack" ? drawn.slice(-1) : drawn, uses);
  return h(
    "div.zone",
    {
      key: placeOf(zone),
      class: [shape, !zone.count && "bare", isWhole && "whole", isMarked && "marked", tap && "ready"],
      "data-place": placeOf(zone),
      role: "group",
      "aria-label": spoken,
      vars: { across: columns },
      onclick: (event) => event.target.closest("button") || otherwise(event),
    },
    isNumbered && h("span.index", { "aria-hidden": true }, number(zone.index)),
    drawn.map((spot, at) => slot(spot, taps[at], { at, fan: at - (drawn.length - 1) / 2 })),
    !zone.count && h("span.gap", null, state.kit.values[zone.index]?.sign),
    (drawn.length < zone.count || (["stack", "backs"].includes(shape) && zone.count > 0)) &&
      h("span.count", { class: zone.count === 1 && "one", "aria-hidden": true }, number(zone.count)),
    tap && h("button.cover", { ...tap, "aria-label": spoken }),
  );
}

function slot(spot, tap, vars) {
  const { card: id, position, marks } = spot;
  return h(
    "span.slot",
    {
      key: `${id} ${position}`,
      class: [!id && "down", tap?.["aria-pressed"] ? "picked" : tap && !tap["data-aside"] && "legal"],
      vars: { ...vars, tilt: id ? TILTS[position % TILTS.length] : 0 },
    },
    card(id, { alt: "" }),
    marksOn(marks),
    tap && h("button.cover", { ...tap, "aria-label": spotName(spot) }),
  );
}

function inWords(zone, drawn, uses) {
  const topmost = drawn
    .filter((spot) => spot.card)
    .slice(-MOST_READ_OUT)
    .reverse()
    .map(spotName);
  const parts = [
    word("page-labelled", { label: zoneTitle(zone), value: word("page-cards", { count: zone.count }) }),
    topmost.length > 0 && word("page-on-top", { cards: listed(topmost) }),
    ...uses.map(({ step }) => capital(moveKind(step.rule).label)),
  ];
  return parts.filter(Boolean).join(". ");
}
