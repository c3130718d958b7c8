// The table in play: the others above, the middle, and this seat's own cards below.

import { movesWith, narrow, tapCard } from "./choosing.js";
import { chooser, controls, openOptions, prompt } from "./controls.js";
import { capital, h } from "./dom.js";
import { menu, overlay } from "./menu.js";
import { avatar, card, variables, zone } from "./pieces.js";
import { holdsCards, plan, seatsFromMine } from "./plan.js";
import { mySeat, nameOf, placeOf, sentence, state, zoneAt } from "./state.js";

const NEWS_SHOWN = 3;
const NARROWEST_STRIP = 34;
const WIDEST = 1100;
const SIDEWAYS = "(max-height: 480px) and (min-width: 560px)"; // as in board.css
const MOST_IN_A_RING = 4;
const UPRIGHT_PHONE = "(max-width: 560px) and (min-height: 700px)";
const WHOLE_ACROSS = 4;

export function board() {
  const { view, must_move, race, opening } = state.frame;
  const zones = plan();
  const others = seatsFromMine().filter((seat) => seat !== mySeat());
  return h(
    "main.board",
    { class: [must_move && "my-move", others.length > 4 && "crowded", !zones.hand && "no-hand"] },
    h(
      "header",
      null,
      h("h1", { dir: "auto" }, state.kit.title),
      view.round > 1 && h("span.round", null, `Round ${view.round}`),
      menu(),
    ),
    h(
      "section.others",
      {
        "aria-label": "The other players",
        vars: { seats: others.length, "half-seats": Math.ceil(others.length / 2), span: span(zones) },
      },
      others.map((seat) => otherSeat(seat, zones)),
    ),
    h(
      "section.middle",
      { "aria-label": "The middle of the table", class: hasChips() && "with-chips" },
      middle(zones),
      overlay(),
    ),
    h(
      "section.status",
      { "aria-label": "What is happening" },
      h(
        "div.news",
        null,
        state.news.slice(-NEWS_SHOWN).map((text) => h("p", { dir: "auto" }, sentence(text))),
      ),
      h(
        "p.prompt",
        { dir: "auto" },
        prompt(),
        race && h("span.timer", { key: opening, vars: { seconds: `${race}s` } }),
      ),
      chooser(),
    ),
    mySeat() !== null && ownSeat(zones),
    controls(),
  );
}

/** How many cards wide a seat's zones are. With no hand to show, its rows get a line of their own. */
function span({ seated, hand }) {
  const steady = seated.filter((kind, at) => kind.layout === "stack" || (hand && !at));
  return Math.max(
    2.2,
    steady.reduce((sum, kind) => sum + (kind.layout === "row" ? 2.2 : 1.4), 0),
  );
}

const hasChips = () => state.kit.reverses || state.kit.variables.some((kind) => !holdsCards(kind));

function plate(seat) {
  const { view } = state.frame;
  const { bot, here } = state.roster.seats[seat];
  const call = state.calls.get(seat);
  const notes = [
    state.kit.scored && `${view.scores[seat]} ${Math.abs(view.scores[seat]) === 1 ? "pt" : "pts"}`,
    bot ? "bot" : !here && "away",
  ].filter(Boolean);
  return [
    avatar(nameOf(seat), seat),
    h("span.who", null, h("bdi", null, nameOf(seat)), h("small", null, notes.join(" · "))),
    isAwaited(seat) && h("span.pointer", { role: "img", "aria-label": "to move" }),
    call && h("span.call", { "aria-hidden": true }, `${capital(call.label)}!`),
  ];
}

function isAwaited(seat) {
  const { view, race } = state.frame;
  return race ? view.turn === seat : view.waiting_for.includes(seat);
}

/** A zone beside a player's main one takes up room only while it holds cards. */
const worthShowing = (zones, seat) =>
  zones.filter(
    (kind, at) => at === 0 || kind.layout === "stack" || kind.visible === "everyone" || zoneAt(kind.name, seat).count,
  );

function otherSeat(seat, { seated }) {
  const option = openOptions().find(({ kind, value }) => kind === "player" && value === seat);
  return h(
    "div.seat",
    {
      key: seat,
      role: "group",
      "aria-label": nameOf(seat),
      "data-seat": seat,
      class: [isAwaited(seat) && "awaited", option && "target"],
    },
    h("div.plate", null, plate(seat)),
    h(
      "div.holdings",
      null,
      worthShowing(seated, seat).map((kind) => zone(kind, seat)),
    ),
    variables(seat),
    option && h("div.cover", { onclick: () => narrow(option.moves) }),
  );
}

function middle({ shared, central }) {
  const seats = seatsFromMine();
  const isRing = central && seats.length <= MOST_IN_A_RING;
  const placed = (seat, at) => {
    const angle = (2 * Math.PI * at) / seats.length;
    const vars = { x: -Math.sin(angle).toFixed(3), y: Math.cos(angle).toFixed(3) };
    return h("div.place", { key: seat, vars }, zone(central, seat, seat === mySeat() ? "You" : nameOf(seat)));
  };
  const { clockwise } = state.frame.view;
  return [
    h(
      "div.piles",
      null,
      shared.map((kind) => zone(kind, null)),
      variables(null, true),
    ),
    central && h("div.central", { class: isRing ? "ring" : "line" }, seats.map(placed)),
    h(
      "div.chips",
      null,
      variables(null),
      state.kit.reverses &&
        seats.length > 2 &&
        h(
          "span.chip.direction",
          {
            key: clockwise,
            role: "img",
            "aria-label": clockwise ? "Play goes clockwise" : "Play goes counter-clockwise",
          },
          clockwise ? "↻" : "↺",
        ),
    ),
  ];
}

function ownSeat({ seated, hand }) {
  const seat = mySeat();
  const beside = worthShowing(seated, seat).filter((kind) => kind !== hand);
  return h(
    "section.own",
    { "aria-label": "Your cards", "data-seat": seat },
    h(
      "div.beside",
      { class: hand && seated.length === 1 && !variables(seat).length && "alone" },
      h("div.plate", null, plate(seat)),
      variables(seat),
      h(
        "div.holdings",
        null,
        beside.map((kind) => zone(kind, seat)),
      ),
    ),
    hand && heldCards(hand, seat),
  );
}

/** Rows of equal length, in which each card shows a strip that a finger can hit. */
function cardsAcross(count) {
  const width = matchMedia(SIDEWAYS).matches ? innerWidth / 2 : Math.min(innerWidth, WIDEST);
  const most = Math.max(5, Math.floor((width - 60) / NARROWEST_STRIP));
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}

/** A picture and its name need the whole card, so on an upright phone a small hand of them does not overlap. */
const fitsWhole = (cards) =>
  matchMedia(UPRIGHT_PHONE).matches && cards.length <= 2 * WHOLE_ACROSS && cards.some((id) => state.cards.get(id).pictured);

function heldCards(kind, seat) {
  const { moves, pressed } = state.frame;
  const cards = [...zoneAt(kind.name, seat).cards].sort((a, b) => state.cards.get(a).place - state.cards.get(b).place);
  const legal = new Set(cards.filter((id) => movesWith(id, moves).length));
  const held = (id, at) =>
    h(
      "button.held",
      {
        key: id,
        class: [
          legal.has(id) && "legal",
          (state.pick?.card === id || pressed.some(({ args }) => args.includes(id))) && "picked",
        ],
        "aria-label": state.cards.get(id).name + (legal.has(id) ? ", playable" : ""),
        tabindex: legal.has(id) || (!legal.size && !at) ? 0 : -1,
        onclick: () => tapCard(id),
      },
      card(id, { alt: "" }),
    );
  const isWhole = fitsWhole(cards);
  return h(
    "div.hand",
    {
      class: isWhole && "whole",
      role: "toolbar",
      "aria-label": `Your ${kind.label}`,
      "data-place": placeOf({ name: kind.name, owner: seat }),
      vars: { across: isWhole ? Math.min(cards.length, WHOLE_ACROSS) : cardsAcross(cards.length) },
    },
    cards.map(held),
  );
}
