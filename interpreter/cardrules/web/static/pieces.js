// @ts-check
// The small things on the table: a card, its marks, a variable, a die, a track, a player's token.

/** @import { CardView, DieView, Spot, TrackView, ValueArt, ValueView, VariableView } from "./types.js" */
import { capital, h, svgUrl } from "./dom.js";
import { nameOf, scene, state } from "./state.js";
import { number, word } from "./words.js";

const SEAT_COLOURS = ["#ffd166", "#8ecbff", "#ffa8a8", "#a5e8a0", "#d9b8ff", "#ffc08a", "#8fe8e0", "#ffb3de"];
const [RAISED, LOWERED] = ["#0d6b2c", "#b31212"];
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"]; // of nine places, row by row
const MOST_TICKS = 40;
const drawings = new Map(); // of backs, and of faces with other numbers

/**
 * A card's numbers of now. `fill` is the number's own colour, and `change` is above 0 if it has been raised.
 * @param {CardView} view
 */
export function figuresOf({ face, numbers = [], changed = [] }) {
  const printed = new Map(state.faces.get(face)?.figures);
  const now = new Map(numbers.filter(([label]) => changed.includes(label)));
  const first = new Map(state.faces.get(face)?.numbers);
  return [...new Set([...printed.keys(), ...now.keys()])].map((label) => {
    const value = now.get(label);
    const change = value === undefined ? 0 : value - (first.get(label) ?? 0);
    const fill = change
      ? change > 0
        ? RAISED
        : LOWERED
      : state.kit.numbers.find((each) => each.label === label)?.fill;
    return { label, text: value === undefined ? (printed.get(label) ?? "") : number(value), change, fill };
  });
}

/**
 * A number that differs from print is drawn light on dark. Only the numbers are parsed, as the page may parse no style.
 * @type {(svg: string, view: CardView) => string}
 */
const renumbered = (svg, view) =>
  svg.replace(/<g data-number=.*?<\/g>/gs, (printed) => {
    const token = new DOMParser().parseFromString(printed, "text/xml").documentElement;
    const figure = figuresOf(view).find(({ label, change }) => change && label === token.getAttribute("data-number"));
    const [ground, digits] = [token.querySelector("rect"), token.querySelector("text")];
    if (!figure || !ground || !digits) return printed;
    const room = Number(ground.getAttribute("width")) / (0.62 * figure.text.length);
    digits.setAttribute("font-size", String(Math.min(room, Number(digits.getAttribute("font-size")))));
    digits.textContent = figure.text;
    ground.setAttribute("fill", figure.fill ?? "");
    for (const text of token.querySelectorAll("text")) text.setAttribute("fill", "#fff");
    return token.outerHTML;
  });

/** @type {(view: CardView) => string} */
export function cardUrl(view) {
  const face = state.faces.get(view.face);
  if (face && !view.changed?.length) return face.url;
  const key = JSON.stringify([view.face, view.back, view.numbers]);
  if (!drawings.has(key))
    drawings.set(key, svgUrl(face ? renumbered(face.svg, view) : (state.kit.backs[view.back ?? ""] ?? state.kit.back)));
  return drawings.get(key);
}

/** @type {(view: CardView, props?: object) => any} */
export const card = (view, props) =>
  h("img.card", {
    src: cardUrl(view),
    alt: state.faces.get(view.face)?.name ?? "",
    "data-card": view.id,
    draggable: "false",
    decoding: "sync",
    ...props,
  });

/** @param {number} seat */
const tintOf = (seat) => SEAT_COLOURS[seat % SEAT_COLOURS.length];

/** @type {(name: string, seat: number) => any} */
export const avatar = (name, seat) =>
  h("span.avatar", { "aria-hidden": true, vars: { tint: tintOf(seat) } }, [...name][0].toUpperCase());

/** @param {number} points */
export const signed = (points) => `\u2066${points > 0 ? "+" : "−"}${number(Math.abs(points))}\u2069`;

/** @param {ValueArt | undefined} look */
export const valueIcon = (look) => look?.svg && h("img.icon", { src: svgUrl(look.svg), alt: "" });

/** @param {ValueView} mark */
const markText = ({ kind, label, text }) => (kind === "flag" ? label : word("page-labelled", { label, value: text }));

/**
 * Its marks, and the numbers that differ from print.
 * @param {CardView} view
 */
export const notesOn = (view) => [
  ...figuresOf(view).flatMap(({ label, text, change }) => (change ? word("page-now", { label, number: text }) : [])),
  ...(view.marks ?? []).map(markText),
];

/** @param {ValueView} mark */
function mark({ kind, label, value, text }) {
  if (!Array.isArray(value) || kind !== "values") {
    const words = kind === "flag" ? label : kind === "number" ? word("page-number", { label, number: text }) : text;
    return h("span.worded", null, h("i", null, words));
  }
  const isRun = value.length > 2 && value.every((each, at) => Number(each) === Number(value[0]) + at);
  /** @type {{ sign: string, fill?: string, ink?: string }[]} */
  const looks = isRun
    ? [{ sign: `${number(value[0])}–${number(value.at(-1))}` }]
    : value.map((each) => state.kit.values[each] ?? { sign: number(each) });
  const props = { class: [value.length === 1 && "sure", looks.every(({ fill }) => fill) && "coloured"] };
  return h(
    "span",
    props,
    looks.map(({ fill, ink, sign }) => h("i", { vars: { fill, ink } }, sign)),
  );
}

/** @param {CardView} view */
export function marksOn(view) {
  const printed = new Map(state.faces.get(view.face)?.figures);
  const gained = figuresOf(view).filter(({ label }) => !printed.has(label));
  const drawn = [
    ...gained.map(({ label, text, fill }) =>
      h("span.worded", null, h("i", { vars: { fill } }, word("page-number", { label, number: text }))),
    ),
    ...(view.marks ?? []).map(mark),
  ];
  return drawn.length > 0 && h("span.marks", { "aria-hidden": true, class: printed.size > 0 && "raised" }, drawn);
}

/** @param {Pick<Spot, "card" | "position">} spot */
export function spotName({ card: view, position }) {
  const [face, hidden] = [state.faces.get(view?.face), word("page-face-down", { number: position + 1 })];
  const name =
    face && view?.id ? face.name : face ? word("page-labelled", { label: hidden, value: face.name }) : hidden;
  return [name, ...(view ? notesOn(view) : [])].join(`${word("comma")} `);
}

/** @type {(seat: number | null) => VariableView[]} */
const variablesAt = (seat) =>
  scene().variables.filter(({ owner, team }) => (team.length ? team.includes(seat ?? -1) : owner === seat));

/** @param {number | null} seat */
export const chips = (seat) =>
  variablesAt(seat)
    .filter(({ blank, cards }) => !blank && (seat !== null || !cards))
    .filter(({ label }) => !scene().tracks.some((each) => each.label === label))
    .map(chip);

/** @param {VariableView} variable */
function chip({ label, kind, value, text }) {
  const look = kind === "value" ? state.kit.values[String(value)] : undefined;
  const [before, after] = word("page-labelled", { label: capital(label), value: "\0" }).split("\0");
  const words = kind === "flag" ? capital(label) : [before, valueIcon(look), h("b", null, text), after];
  return h("span.chip", { key: label, vars: { fill: look?.fill, ink: look?.ink } }, words);
}

/** Shared variables that hold cards are drawn as cards. */
export const latestCards = () =>
  variablesAt(null).map(({ label, kind, cards }) => {
    if (!cards) return null;
    const latest = kind === "card" ? [cards.at(-1)] : [cards.at(-2), cards.at(-1)];
    return h(
      "div.latest",
      { key: label, role: "group", "aria-label": capital(label) },
      h(
        "span.pair",
        null,
        latest.map((view, at) => (view ? card(view, { key: view.id }) : h("span.gap", { key: at }))),
      ),
      h("span.caption", null, capital(label)),
    );
  });

/** @param {DieView} die */
function die({ label, pips, text }) {
  const places = PIPS[pips ?? 0];
  const name = word("page-labelled", { label: capital(label), value: text });
  const pip = (place) => h("i", { vars: { row: Math.floor(place / 3) + 1, column: (place % 3) + 1 } });
  return h(
    "span.die",
    { key: name, role: "img", "aria-label": name, title: name, class: [places && "pips", text.length > 2 && "worded"] },
    places ? [...places].map(pip) : text,
  );
}

/** @param {number | null} seat */
export function dice(seat) {
  const here = scene().dice.filter(({ owner }) => owner === seat);
  const captioned = (name) =>
    h(
      "div.latest",
      null,
      h("div.dice", null, here.filter(({ label }) => label === name).map(die)),
      h("span.caption", null, capital(name)),
    );
  const names = [...new Set(here.map(({ label }) => label))];
  return here.length > 0 && h("div.dice", null, seat === null ? names.map(captioned) : here.map(die));
}

/** @param {TrackView} track */
export function track({ label, length, pegs }) {
  /** @param {[number | null, number]} peg */
  const lane = ([seat, at]) => {
    const name = seat === null ? capital(label) : nameOf(seat);
    const vars = { share: Math.max(0, Math.min(1, at / length)), tint: seat === null ? "#fff" : tintOf(seat) };
    const spoken = word("page-labelled", { label: name, value: at });
    const initial = seat !== null && `${[...name][0].toUpperCase()} `;
    return h("div.lane", { role: "img", "aria-label": spoken, vars }, h("b.peg", null, initial, number(at)));
  };
  return h(
    "div.track",
    {
      key: label,
      role: "group",
      "aria-label": capital(label),
      vars: { ticks: length > MOST_TICKS ? length / 10 : length },
    },
    h("div.lanes", null, pegs.map(lane)),
    h("span.finish", null, h("small", null, capital(label)), h("b", null, number(length))),
  );
}
