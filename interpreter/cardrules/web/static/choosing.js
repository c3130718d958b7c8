// @ts-check
// A move in the making. The page sends its picks so far, and the table answers with the next choice or makes the move.

/** @import { Draft, Lifted, OfferFrame, Picked, Spot, Step, Use } from "./types.js" */
import { scene, state, zoneOf } from "./state.js";

let asked = 0;
/** @type {Map<number, (frame: OfferFrame) => void>} */
const peeks = new Map();

const meantFor = () => ({
  opening: scene().opening,
  stamp: scene().stamp,
  reaction: (performance.now() - state.shownAt) / 1000,
});

/**
 * A whole move, sent by its text. A half-made one stays open meanwhile.
 * @type {(move: string, more?: object) => void}
 */
export const press = (move, more) => state.send({ type: "move", move, ...meantFor(), ...more });

/** @type {(step: Step, peek: boolean) => number} */
function send({ offer, picks }, peek) {
  asked += 1;
  state.send({ type: "choose", rule: offer.rule, picks: picks.map(({ arg }) => arg), id: asked, peek, ...meantFor() });
  return asked;
}

/** @type {(draft: Draft, peek?: boolean) => void} */
function ask(draft, peek = false) {
  state.lifted = state.doubt = null;
  state.draft = { ...draft, awaits: asked + 1 };
  send(draft, peek);
  state.draw();
}

/** The cards that are picked for a set which is still open. */
export function openSet() {
  const picks = state.draft?.picks ?? [];
  return picks.slice(picks.findLastIndex((pick) => !pick.isInSet) + 1);
}

/** Only the cards of a set can be picked before the table has answered. */
export const isBusy = () => Boolean(state.draft?.awaits) && !state.draft?.isOpen;

export const isDrafting = () =>
  Boolean(state.lifted || state.doubt || (state.draft && state.draft.offer.kind !== "none"));

/** @type {(use: Use, spot?: Spot) => Draft} */
function after({ step: { offer, picks }, option }, spot) {
  const isInSet = Boolean(offer.several && option);
  const pick = { arg: option?.arg ?? null, option, isInSet, spot: offer.kind === "card" ? spot : undefined };
  return { offer, picks: offer.kind === "none" ? picks : [...picks, pick], isOpen: isInSet };
}

/**
 * The card that an option names, as in a claim to hold it.
 * @param {Use} use
 */
export const namedBy = ({ step, option }) =>
  step.offer.among === "id" ? state.faces.get(String(option?.arg)) : undefined;

/**
 * A choice that has a warning, or a card's text to be read, is made only when it is asked for again.
 * @type {(use: Use, spot?: Spot) => void}
 */
export function choose(use, spot) {
  if (isBusy()) return;
  const draft = after(use, spot);
  const isToBeRead = namedBy(use)?.acts && namedBy(use)?.text && scene().mood !== "race";
  if ((draft.offer.warning || isToBeRead) && !draft.isOpen && use !== state.doubt) {
    [state.doubt, state.lifted] = [{ ...use, spot }, null];
    return state.draw();
  }
  state.lastRule = draft.offer.rule;
  ask(draft);
}

/** @param {Picked} pick */
export function unpick(pick) {
  if (isBusy() || !state.draft) return;
  const left = pick.isInSet ? state.draft.picks.filter((each) => each !== pick) : [];
  if (left.length) ask({ ...state.draft, picks: left, isOpen: true }, true);
  else cancel();
}

/**
 * Shows an offer's first choice.
 * @param {Step} step
 */
export function open(step) {
  if (isBusy()) return;
  [state.draft, state.lifted] = [step, null];
  state.draw();
}

/**
 * Takes a card up without playing it, and asks where each of its uses would lead.
 * A card that `isArmed` is only held back so that one tap cannot make a move. If more is to be chosen, that comes at once.
 * @type {(spot: Spot, uses: Use[], isArmed?: boolean) => void}
 */
export function lift(spot, uses, isArmed = false) {
  if (isBusy()) return;
  const lookAhead = async (/** @type {Use} */ use) => {
    const step = after(use, spot);
    const { offer } = await new Promise((resolve) => peeks.set(send(step, true), resolve));
    if (state.lifted !== lifted || !offer) return;
    const next = { offer, picks: step.picks };
    if (isArmed && !offer.sure && offer.kind !== "none") [state.draft, state.lifted] = [next, null];
    else if (!offer.several && ["zone", "card", "player"].includes(offer.kind)) lifted.next.push(next);
    state.draw();
  };
  const cardUses = uses.filter(({ step }) => step.offer.kind === "card" && !step.offer.several);
  /** @type {Lifted} */
  const lifted = { spot, uses, isArmed, next: [], known: Promise.resolve() };
  if (uses[0].step !== state.draft) state.draft = null;
  [state.lifted, state.doubt] = [lifted, null];
  lifted.known = Promise.all(cardUses.map(lookAhead));
  state.draw();
}

export function putDown() {
  state.lifted = state.doubt = null;
  state.draw();
}

export function cancel() {
  state.draft = null;
  putDown();
}

/** @param {OfferFrame} frame */
export function hearOffer(frame) {
  const { id, offer, picks } = frame;
  peeks.get(id)?.(frame);
  peeks.delete(id);
  if (!state.draft || id !== state.draft.awaits) return;
  state.draft = offer && offer.kind !== "none" ? { offer, picks: state.draft.picks.slice(0, picks.length) } : null;
  state.draw();
}

/** @param {Spot | undefined} spot */
const liesThere = (spot) => !spot?.card || zoneOf(spot.zone.key)?.cards[spot.position]?.id === spot.card.id;

/**
 * After a new scene: a half-made move goes on only if its cards lie where they did.
 * @param {boolean} haveOffersChanged
 */
export function reviewDraft(haveOffersChanged) {
  const { draft } = state;
  if (haveOffersChanged || !liesThere(state.lifted?.spot)) state.lifted = state.doubt = null;
  if (!draft || isBusy()) return;
  const isOffered = scene().offers.some(({ rule }) => rule === draft.offer.rule);
  if (!isOffered || !draft.picks.every(({ spot }) => liesThere(spot))) state.draft = null;
  else if (haveOffersChanged) ask({ ...draft, isOpen: draft.offer.several }, true);
}

/**
 * A tap on something that is no option. If it looks like a try at a move, the table is asked which rule stops it.
 * @param {Spot} spot
 * @returns {boolean} whether it was asked
 */
export function askWhy({ zone, card, isHeld }) {
  const { draft, lifted } = state;
  if (scene().mood !== "turn" || draft?.awaits) return false;
  const step = (lifted ? lifted.next[0] : draft) ?? null;
  const acts = state.faces.get(card?.face)?.acts;
  const isInReach = card?.id && zone.chosen && [null, scene().seat].includes(zone.seat);
  /** @type {object | false | null} */
  let about = null;
  const goingOn = (last) => step && { rule: step.offer.rule, picks: [...step.picks.map(({ arg }) => arg), last] };
  if (step?.offer.kind === "zone" && !isHeld) about = goingOn(zone.key);
  // A card on the table that has a text of its own is more often tapped to be read.
  else if (!isInReach || (acts && !isHeld)) return false;
  else if (draft) about = draft.offer.kind === "card" && goingOn(card.id);
  else if (!acts || scene().offers.some(({ kind }) => kind === "card")) about = { card: card.id };
  if (about) state.send({ type: "why", ...about });
  return Boolean(about);
}
