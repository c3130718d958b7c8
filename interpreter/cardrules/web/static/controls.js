// What the seat can do: the prompt, the options of a half-made move, and the buttons.

import { toast } from "./announce.js";
import { cancel, hasCard, movesWith, narrow, optionsFor, picked, press } from "./choosing.js";
import { capital, h } from "./dom.js";
import { avatar, card, valueIcon } from "./pieces.js";
import { plan } from "./plan.js";
import { moveKind, mySeat, nameOf, state, zoneAt } from "./state.js";

const listed = new Intl.ListFormat("en");
const isolated = (name) => `\u2068${name}\u2069`; // so that a right-to-left name leaves the sentence in order

export function prompt() {
  const { view, must_move, pressed, race, fault, moves } = state.frame;
  if (fault) return "The game has stopped.";
  if (view.over) return "The game is over.";
  if (view.question && (must_move || race)) return state.kit.prompts[view.question] || "Your answer?";
  if (pressed.length) return "One moment…";
  if (must_move) {
    const rules = new Set(moves.filter((move) => hasCard(move) && !moveKind(move.rule).big).map((move) => move.rule));
    const plain = moves.filter((move) => !move.choices.length && !moveKind(move.rule).big);
    const or = plain.map((move) => `, or ${moveKind(move.rule).label}`).join("");
    return rules.size === 1 ? `Your turn: ${moveKind([...rules][0]).label} a card${or}` : "Your turn!";
  }
  const others = view.waiting_for
    .filter((seat) => seat !== mySeat())
    .map(nameOf)
    .map(isolated);
  return others.length ? `Waiting for ${listed.format(others)}…` : "";
}

/** The moves with choices that no tap on a held card would settle. */
function awayFromHand() {
  const { hand } = plan();
  const held = hand ? zoneAt(hand.name, mySeat()).cards : [];
  const tappable = new Set(held.flatMap((id) => movesWith(id)).filter(hasCard));
  return state.frame.moves.filter((move) => move.choices.length && !tappable.has(move));
}

function openMoves() {
  if (state.pick) return picked();
  return state.frame.must_move ? awayFromHand().filter((move) => !moveKind(move.rule).big) : [];
}

export const openOptions = () => (openMoves().length ? optionsFor(openMoves()) : []);

export function chooser() {
  const [moves, options] = [openMoves(), openOptions()];
  if (!options.length) return null;
  const settled = moves[0].choices.filter(
    (choice, at) => moves.length > 1 && moves.every((move) => move.choices[at]?.value === choice.value),
  );
  const title =
    options[0].kind === "rule"
      ? "Which move?"
      : `${capital([moveKind(moves[0].rule).label, ...settled.map(({ label }) => label)].join(" "))}…`;
  return h(
    "div.chooser",
    { role: "group", "aria-label": title, class: !(state.frame.must_move && awayFromHand().length) && "floating" },
    h("p", { dir: "auto" }, title),
    h("div.options", { role: "toolbar" }, options.map(optionButton)),
    state.pick && h("button.close", { onclick: cancel, "aria-label": "Cancel" }, "×"),
  );
}

function optionButton({ key, kind, value, label, moves }) {
  const look = kind === "value" ? state.kit.values[value] : null;
  const face =
    kind === "card" && state.cards.has(value)
      ? card(value)
      : [kind === "player" ? avatar(label, value) : valueIcon(look), h("bdi", null, label)];
  return h(
    "button.option",
    { key, class: `of-${kind}`, vars: { fill: look?.fill, ink: look?.ink }, onclick: () => narrow(moves) },
    face,
  );
}

export function controls() {
  if (mySeat() === null) return null;
  if (state.roster.seats[mySeat()].bot) {
    return h(
      "footer",
      null,
      h(
        "button.primary",
        { onclick: () => state.send({ type: "return" }) },
        "A bot plays for you. Take your seat back",
      ),
    );
  }
  const { moves, must_move } = state.frame;
  const small = [...moves.filter((move) => !move.choices.length), ...(must_move ? [] : awayFromHand())];
  const rules = [...new Set(small.map((move) => move.rule))].map(moveKind).filter((kind) => !kind.big);
  if (!rules.length && !state.kit.moves.some((kind) => kind.plain || kind.big)) return null;
  const button = ({ rule, label, silence }) =>
    h(
      "button.action",
      {
        key: rule,
        class: silence && "quiet",
        // The second half of a double tap on the move that opened a race must not sit that race out.
        onclick: (event) => (silence && event.detail > 1) || narrow(small.filter((move) => move.rule === rule)),
      },
      capital(label),
    );
  return h(
    "footer",
    { role: "group", "aria-label": "Moves" },
    h("div.actions", null, rules.map(button)),
    state.kit.moves.filter((kind) => kind.big).map(bigButton),
  );
}

export function pressBig({ rule, word }) {
  const moves = state.frame.moves.filter((move) => move.rule === rule);
  // One that is not on offer is sent too: the offer may be on its way, and otherwise the rules say why not.
  if (moves.length) narrow(moves);
  else if (!state.frame.isPartway) press(word);
  else toast("Not now. No harm done.");
}

function bigButton(kind) {
  const { rule, label, key } = kind;
  const isPressed = state.frame.pressed.some((move) => move.rule === rule);
  return h(
    "button.big",
    {
      key: rule,
      class: [state.frame.moves.some((move) => move.rule === rule) && "live", isPressed && "down"],
      "aria-keyshortcuts": key && capital(key),
      // A race cannot wait for the finger to lift.
      onpointerdown: (event) =>
        event.button === 0 && ((event.currentTarget.touchedAt = event.timeStamp), pressBig(kind)),
      onpointerup: (event) => (event.currentTarget.touchedAt = event.timeStamp),
      onclick: (event) => event.timeStamp - (event.currentTarget.touchedAt ?? -Infinity) > 500 && pressBig(kind),
    },
    h("bdi", null, `${capital(label)}${isPressed ? " ✓" : "!"}`),
    key && h("kbd", { "aria-hidden": true }, key),
  );
}
