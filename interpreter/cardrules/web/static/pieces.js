// The small things on the table: a card, a zone, a variable, a player's token.

import { press } from "./choosing.js";
import { capital, counted, h, svgUrl } from "./dom.js";
import { openPanel } from "./panel.js";
import { holdsCards } from "./plan.js";
import { moveKind, mySeat, nameOf, placeOf, state, zoneAt } from "./state.js";

const MOST_SPREAD = 5;
const MOST_PILED = 3;
const TILTS = [-5, 4, -1, 6, -3];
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

export function zone(kind, owner, caption = capital(kind.label)) {
  const { count, cards } = zoneAt(kind.name, owner);
  const title = owner === null ? capital(kind.label) : `${nameOf(owner)}’s ${kind.label}`;
  const isMine = owner === null || owner === mySeat();
  const taking = state.kit.moves.filter((move) => isMine && move.takes_from === kind.name && !move.big);
  const moves = state.frame.moves.filter((move) => taking.some(({ rule }) => rule === move.rule));
  const take = moves.length === 1 ? () => press(moves[0].text) : null;
  const look = cards.length
    ? () =>
        openPanel(title, () =>
          h(
            "div.spread",
            null,
            cards.map((id) => card(id)),
          ),
        )
    : null;
  const topmost = cards
    .slice(kind.layout === "row" ? -MOST_SPREAD : -1)
    .reverse()
    .map((id) => state.cards.get(id).name);
  const spoken = [
    `${title}: ${counted(count)}`,
    topmost.length && `On top: ${topmost.join(", then ")}`,
    take && capital(moveKind(moves[0].rule).label),
  ];
  return h(
    "button.zone",
    {
      key: kind.name + owner,
      class: [kind.layout, take && "ready", !count && "bare"],
      "data-place": placeOf({ name: kind.name, owner }),
      "aria-disabled": !(take || look),
      tabindex: take || look ? null : -1,
      onclick: take ?? look,
    },
    h("span.unseen", null, spoken.filter(Boolean).join(". ")),
    h(
      "span.cards",
      { "aria-hidden": true },
      heap(cards, count, kind.layout),
      count > (cards.length ? 1 : 0) && h("span.count", null, count),
    ),
    h("span.caption", { dir: "auto", "aria-hidden": true }, caption),
  );
}

function heap(cards, count, layout) {
  const drawn = Math.min(count, layout === "row" ? MOST_SPREAD : MOST_PILED);
  return Array.from({ length: drawn }, (_, at) => {
    const [id, depth] = [cards.at(at - drawn), count - drawn + at];
    return card(id, {
      key: `${id} ${depth}`,
      vars: { at, fan: at - (drawn - 1) / 2, tilt: id ? TILTS[depth % TILTS.length] : 0 },
    });
  });
}

/** The variables that the theme lists, with those that say nothing just now left out. */
export function variables(owner, ofCards = false) {
  return state.kit.variables.flatMap((kind) => {
    const found = state.frame.view.variables.find((each) => each.name === kind.name && each.owner === owner);
    if (!found || (owner === null && holdsCards(kind)) !== ofCards) return [];
    if (ofCards) return latestCards(kind, found.value);
    const isBlank = kind.kind === "player" ? found.value === null : !found.value || found.value.length === 0;
    return isBlank ? [] : chip(kind, found);
  });
}

function chip({ name, label, kind }, { value, text }) {
  const look = kind === "value" ? state.kit.values[value] : null;
  const words = kind === "flag" ? capital(label) : [`${capital(label)}: `, valueIcon(look), h("b", null, text)];
  return h("span.chip", { key: name, dir: "auto", vars: { fill: look?.fill, ink: look?.ink } }, words);
}

export const valueIcon = (look) => look?.svg && h("img.icon", { src: svgUrl(look.svg), alt: "" });

function latestCards({ name, label, kind }, value) {
  const latest = kind === "card" ? [value] : [value.at(-2), value.at(-1)];
  const slot = (id, at) => (id ? card(id, { key: id }) : h("span.gap", { key: at }));
  return h(
    "div.latest",
    { key: name, role: "group", "aria-label": label },
    h("span.pair", null, latest.map(slot)),
    h("span.caption", { dir: "auto" }, capital(label)),
  );
}
