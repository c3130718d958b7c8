// From taps to one of the seat's legal moves. Each tap narrows the moves, and the last one left is sent.

import { capital } from "./dom.js";
import { moveKind, state } from "./state.js";

export function press(text) {
  if (state.pick?.among.has(text)) state.pick = null; // a call made in mid-choice leaves the choice open
  state.send({
    type: "move",
    move: text,
    opening: state.frame.opening,
    reaction: (performance.now() - state.shownAt) / 1000,
  });
  state.draw();
}

export function narrow(moves, card = state.pick?.card) {
  if (moves.length === 1) return press(moves[0].text);
  state.pick = { among: new Set(moves.map((move) => move.text)), card };
  state.draw();
  document.querySelector(".option")?.focus();
}

export function cancel() {
  const card = document.querySelector(".held.picked");
  state.pick = null;
  state.draw();
  card?.focus();
}

export const picked = () => state.frame.moves.filter((move) => state.pick?.among.has(move.text));
export const hasCard = (move) => move.choices.some((choice) => choice.kind === "card");

/** A card also stands for its values, as when a rank is asked for, if that is not the whole move. */
export function movesWith(card, moves = state.frame.moves) {
  const { values } = state.cards.get(card);
  return moves.filter((move) =>
    move.choices.some(({ kind, value }, at) =>
      kind === "card"
        ? value === card && !moveKind(move.rule).from_middle[at]
        : kind === "value" && move.choices.length > 1 && !hasCard(move) && values.includes(value),
    ),
  );
}

export function tapCard(card) {
  const [all, left] = [movesWith(card), movesWith(card, picked())];
  if (left.length && left.length < picked().length) narrow(left, card);
  else if (state.pick?.card === card) cancel();
  else if (all.length) narrow(all, card);
  else state.send({ type: "why", card });
}

/** The next thing to choose among several moves: a list of options, each with the moves that it leaves. */
export function optionsFor(moves) {
  if (new Set(moves.map((move) => move.rule)).size > 1) {
    return grouped(moves, ({ rule }) => ({ kind: "rule", value: rule, label: capital(moveKind(rule).label) }));
  }
  const longest = Math.max(...moves.map((move) => move.choices.length));
  const byChoice = Array.from({ length: longest }, (_, at) =>
    grouped(moves, (move) => move.choices[at] ?? { kind: "nothing", value: null, label: "nothing more" }),
  );
  return byChoice.find((options) => options.length > 1) ?? byChoice[0] ?? [];
}

function grouped(moves, describe) {
  const options = new Map();
  for (const move of moves) {
    const option = describe(move);
    const key = `${option.kind} ${option.value}`;
    if (!options.has(key)) options.set(key, { ...option, key, moves: [] });
    options.get(key).moves.push(move);
  }
  return [...options.values()];
}
