// Finds the thing on the table that stands for each option. What is not on the table gets a button of its own.

import { cancel, choose, hesitate, openSet, unpick } from "./choosing.js";
import { moveKind, placeOf, spotKey, state } from "./state.js";

const liesIn = ({ zone }, place) => Boolean(zone) && placeOf(zone) === placeOf(place);
const isOnlyOne = (id) =>
  state.frame.view.zones.flatMap(({ cards }) => cards.filter((each) => each === id)).length === 1;

/** Says what a control leads to, and whether a hint points at it. */
export function tapProps(uses, onclick) {
  const { hint } = state;
  const isHinted = ({ step, option }) => step.rule === hint?.rule && (!option || hint.args.flat().includes(option.arg));
  return {
    "data-tap": JSON.stringify(uses.map(({ step, option }) => [step.rule, option?.arg ?? null])),
    "data-hinted": uses.some(isHinted) || null,
    onclick,
  };
}

/** Made anew for each drawing: ask it about the hand and the table first, and then what is `left`. */
export class Targets {
  constructor() {
    const { draft, frame } = state;
    this.placed = new Set();
    this.current = draft?.step;
    // Another card may be taken up instead, but not while a set is being picked.
    this.offers = draft?.step.several ? [] : frame.offers;
    this.steps = draft ? [draft.step] : frame.offers;
  }

  left = (step) => step.options.filter((option) => !this.placed.has(option));

  /** Null, or the props of the button on a card. `others` are the uses of its whole zone. */
  card(spot, others = []) {
    const key = spotKey(spot);
    if (state.torn?.spot.key === key) return { ...tapProps([], cancel), "aria-pressed": true };
    const pick = state.draft?.picks.find((each) => each.spot?.key === key);
    if (pick && (openSet().includes(pick) || !pick.isInSet))
      return { ...tapProps([], () => unpick(pick)), "aria-pressed": true };
    let uses = [...this.#cardUses(this.steps, spot), ...others];
    if (!uses.length && this.current) uses = this.#cardUses(this.offers, spot);
    if (!uses.length) return null;
    const isAside = Boolean(this.current) && uses[0].step !== this.current;
    return { ...this.#props(uses, spot), "data-aside": isAside || null, "aria-pressed": uses[0].step.several && false };
  }

  /** Whether some card of the zone is itself an option of the choice that is due, or is picked. */
  aimsInto(zone) {
    const picked = [state.torn, ...(state.draft?.picks ?? [])].some((each) => each?.spot && liesIn(each.spot, zone));
    return picked || this.steps.some((step) => step.kind === "card" && step.options.some((each) => liesIn(each, zone)));
  }

  zoneUses(zone, isMine) {
    return this.steps.flatMap((step) => {
      const kind = moveKind(step.rule);
      if (!step.kind) return isMine && !kind.big && kind.takes_from === zone.name ? [{ step }] : [];
      return this.#claim(step, step.kind === "zone" && step.options.find((option) => liesIn(option, zone)));
    });
  }

  zone(zone, uses) {
    return uses.length ? this.#props(uses, { zone, position: -1, card: null }) : null;
  }

  /** A player keeps a button too, for a seat is easily missed. */
  seat(seat) {
    const [step] = this.steps.filter(({ kind }) => kind === "player");
    const option = this.steps.length === 1 && step?.options.find(({ arg }) => arg === seat);
    return option ? tapProps([{ step, option }], () => choose(step, option)) : null;
  }

  #cardUses(steps, spot) {
    return steps.flatMap((step) => {
      if (step.kind === "value") return this.#valueUses(step, spot);
      if (step.kind !== "card") return [];
      const near = step.options.filter((option) =>
        option.zone ? liesIn(option, spot.zone) : spot.isHeld || isOnlyOne(spot.card),
      );
      const twin = () => spot.card && near.find(({ card }) => card === spot.card);
      return this.#claim(step, near.find(({ position }) => position === spot.position) ?? twin());
    });
  }

  /** A held card also stands for its value, as when a rank is asked for. */
  #valueUses(step, { card, isHeld }) {
    const picks = state.draft?.picks ?? [];
    if (step !== this.current || !isHeld || !card || !picks.length || picks.some((pick) => pick.option?.card))
      return [];
    const option = step.options.find(({ arg }) => state.cards.get(card).values.includes(arg));
    return option ? [{ step, option }] : [];
  }

  #claim(step, option) {
    if (option) this.placed.add(option);
    return option ? [{ step, option }] : [];
  }

  #props(uses, spot) {
    const [{ step, option }] = uses;
    const isCard = spot.position >= 0;
    if (step === this.current) return tapProps(uses, () => choose(step, option, isCard ? spot : undefined));
    // A tap that may have been meant to start a set, or to read a card's text, must not play the card.
    const mayStartSet =
      !step.several && this.offers.some((each) => each.several && each.options.some((one) => liesIn(one, spot.zone)));
    const mayRead = !step.several && state.cards.get(spot.card)?.acts && !state.frame.race;
    if (uses.length > 1 || mayStartSet || mayRead) return tapProps(uses, () => hesitate(spot, uses));
    return tapProps(uses, () => choose(step, option, isCard ? spot : undefined));
  }
}
