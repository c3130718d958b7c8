// A move in the making. The page sends its picks so far, and the room answers with the next choice or makes the move.

import { spotsOf } from "./plan.js";
import { spotKey, state, zoneOf } from "./state.js";

let asked = 0;

const meantFor = () => ({
  opening: state.frame.opening,
  stamp: state.frame.stamp,
  reaction: (performance.now() - state.shownAt) / 1000,
});

/** A whole move, sent by its text. A half-made one stays open meanwhile. */
export const press = (move, more) => state.send({ type: "move", move, ...meantFor(), ...more });

function ask(draft, more) {
  state.draft = { ...draft, awaits: ++asked };
  state.torn = null;
  state.send({
    type: "choose",
    rule: draft.step.rule,
    picks: draft.picks.map(({ arg }) => arg),
    id: asked,
    ...meantFor(),
    ...more,
  });
  state.draw();
}

/** The cards that are picked for a set which is still open. */
export function openSet(picks = state.draft?.picks ?? []) {
  return picks.slice(picks.findLastIndex((pick) => !pick.isInSet) + 1);
}

/** Only the cards of a set can be picked before the room has answered. */
export const isBusy = () => Boolean(state.draft?.awaits) && !state.draft.isOpen;

/** A move that ends the game has been tapped once, and waits to be confirmed. */
export const isInDoubt = () => Boolean(state.draft && !state.draft.step.kind && !state.draft.awaits);

/** `step` is the draft's own, or else one of the frame's offers, which starts afresh. No `option` closes a set. */
export function choose(step, option, spot) {
  if (isBusy()) return;
  const earlier = step === state.draft?.step ? state.draft.picks : [];
  const isInSet = Boolean(step.several && option);
  const pick = { arg: option?.arg ?? null, option, isInSet, spot: spot && { ...spot, key: spotKey(spot) } };
  state.lastRule = step.rule;
  ask({ step, picks: step.kind ? [...earlier, pick] : [], isOpen: isInSet });
}

export function unpick(pick) {
  if (isBusy()) return;
  const { picks } = state.draft;
  const left = pick.isInSet ? picks.filter((each) => each !== pick) : [];
  if (left.length) ask({ ...state.draft, picks: left, isOpen: true });
  else cancel();
}

/** Shows an offer's first choice. */
export function open(step) {
  if (isBusy()) return;
  [state.draft, state.torn] = [{ step, picks: [] }, null];
  state.draw();
}

/** A card with several uses waits for one to be named. */
export function hesitate(spot, uses) {
  if (isBusy()) return;
  [state.draft, state.torn] = [null, { spot: { ...spot, key: spotKey(spot) }, uses }];
  state.draw();
}

export function cancel() {
  state.draft = state.torn = null;
  state.draw();
}

export function hearStep({ id, step, taken }) {
  if (id !== state.draft?.awaits) return;
  state.draft = step && { step, picks: state.draft.picks.slice(0, taken) };
  state.draw();
}

function liesThere({ zone, position, card }) {
  const now = zoneOf(zone);
  return now?.count > position && spotsOf(now)[position].card === card;
}

/** After a new frame: a half-made move goes on only if its cards lie where they did. */
export function reviewDraft(haveOffersChanged) {
  const { draft, frame } = state;
  if (haveOffersChanged) state.torn = null;
  if (!draft || isBusy()) return;
  const isOffered = frame.offers.some(({ rule }) => rule === draft.step.rule);
  if (!isOffered || (isInDoubt() && haveOffersChanged) || !draft.picks.every(({ spot }) => !spot || liesThere(spot))) state.draft = null;
  else if (haveOffersChanged) ask({ ...draft, isOpen: draft.step.several }, { peek: true });
}
