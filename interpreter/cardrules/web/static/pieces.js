// The small things on the table: a card, its marks, a variable, a player's token.

import { capital, h, svgUrl } from "./dom.js";
import { holdsCards } from "./plan.js";
import { nameOf, state } from "./state.js";
import { number, word } from "./words.js";

const SEAT_COLOURS = ["#ffd166", "#8ecbff", "#ffa8a8", "#a5e8a0", "#d9b8ff", "#ffc08a", "#8fe8e0", "#ffb3de"];

export function card(id, props) {
  const face = state.cards.get(id);
  return h("img.card", {
    src: face?.url ?? state.kit.backUrl,
    alt: face?.name ?? "",
    "data-card": id,
    draggable: "false",
    decoding: "sync",
    ...props,
  });
}

export const avatar = (name, seat) =>
  h(
    "span.avatar",
    { "aria-hidden": true, vars: { tint: SEAT_COLOURS[seat % SEAT_COLOURS.length] } },
    [...name][0].toUpperCase(),
  );

export const valueIcon = (look) => look?.svg && h("img.icon", { src: svgUrl(look.svg), alt: "" });
export const indexName = (index) => state.kit.values[index]?.name ?? number(index);
const withIndex = (label, index) => (index == null ? label : `${label} ${indexName(index)}`);

/** "Ben's column 3". */
export function zoneTitle({ name, owner, index }) {
  const label = withIndex(state.kit.zones.find((kind) => kind.name === name).label, index);
  return owner === null ? capital(label) : word("owned", { player: nameOf(owner), zone: label });
}

const isBlank = (kind, value) => (kind === "player" ? value === null : !value || value.length === 0);

/** A view lists a mark once it differs from its start. */
const tellingMarks = (marks) =>
  state.kit.marks.flatMap((kind) =>
    kind.name in marks && !isBlank(kind.kind, marks[kind.name].value) ? { ...kind, ...marks[kind.name] } : [],
  );

const markText = ({ kind, label, text }) => (kind === "flag" ? label : word("page-labelled", { label, value: text }));
export const marksInWords = (marks) => tellingMarks(marks).map(markText);

export function marksOn(marks) {
  const sign = (value) => {
    const look = state.kit.values[value];
    return h("i", { vars: { fill: look?.fill, ink: look?.ink } }, look?.sign ?? number(value));
  };
  const drawn = tellingMarks(marks).map(({ kind, label, value, text }) =>
    h("span", null, kind === "values" ? value.map(sign) : h("i", null, kind === "flag" ? label : text)),
  );
  return drawn.length > 0 && h("span.marks", { "aria-hidden": true }, drawn);
}

export function spotName({ card: id, position, marks }) {
  const name = state.cards.get(id)?.name ?? word("page-face-down", { number: position + 1 });
  return [name, ...marksInWords(marks)].join(`${word("comma")} `);
}

const variablesAt = (kind, seat) =>
  state.frame.view.variables.filter(
    ({ name, owner, team }) => name === kind.name && (team?.includes(seat) ?? owner === seat),
  );

/** The variables that the theme lists, with those that say nothing just now left out. */
export const chips = (seat) =>
  state.kit.variables
    .filter((kind) => seat !== null || !holdsCards(kind))
    .flatMap((kind) =>
      variablesAt(kind, seat).flatMap((found) => (isBlank(kind.kind, found.value) && !kind.runs_out ? [] : chip(kind, found))),
    );

function chip({ name, label, kind }, { value, text, index }) {
  const look = kind === "value" ? state.kit.values[value] : null;
  const title = capital(withIndex(label, index));
  const [before, after] = word("page-labelled", { label: title, value: "\0" }).split("\0");
  const words = kind === "flag" ? title : [before, valueIcon(look), h("b", null, text), after];
  return h("span.chip", { key: `${name} ${index}`, vars: { fill: look?.fill, ink: look?.ink } }, words);
}

/** Shared variables that hold cards are drawn as cards. */
export const latestCards = () =>
  state.kit.variables.filter(holdsCards).flatMap((kind) =>
    variablesAt(kind, null).map(({ value, index }) => {
      const latest = kind.kind === "card" ? [value] : [value.at(-2), value.at(-1)];
      const slot = (id, at) => (id ? card(id, { key: id }) : h("span.gap", { key: at }));
      const label = capital(withIndex(kind.label, index));
      return h(
        "div.latest",
        { key: `${kind.name} ${index}`, role: "group", "aria-label": label },
        h("span.pair", null, latest.map(slot)),
        h("span.caption", null, label),
      );
    }),
  );
