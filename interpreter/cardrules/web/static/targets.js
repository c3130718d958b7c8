// @ts-check
// Finds the thing on the table that stands for each option. What is not on the table gets a button of its own.

/** @import { Lifted, OptionView, Spot, Step, Tap, Use, ZoneView } from "./types.js" */
import { choose, lift, openSet, putDown, unpick } from "./choosing.js";
import { mayDrag } from "./dragging.js";
import { isSameSpot, scene, state } from "./state.js";

/** @param {string | null | undefined} id */
const isOnlyOne = (id) => scene().zones.flatMap(({ cards }) => cards.filter((card) => card.id === id)).length === 1;

/**
 * Says what a control leads to, and whether a hint points at it.
 * @type {(uses: Use[], onclick: () => void) => Tap}
 */
export function tapProps(uses, onclick) {
  const { hint } = state;
  /** @param {Use} use */
  const isHinted = ({ step, option }) => step.offer.rule === hint?.rule && (!option || hint.picks.includes(option.arg));
  return {
    "data-tap": JSON.stringify(uses.map(({ step, option }) => [step.offer.rule, option?.arg ?? null])),
    "data-hinted": uses.some(isHinted) || null,
    onclick,
  };
}

/** Made anew for each drawing: ask it about the hand and the table first, and then what is `left`. */
export class Targets {
  /** @type {Set<OptionView>} */
  #placed = new Set();

  constructor() {
    const { draft, lifted } = state;
    /** @type {Step[]} */
    this.fresh = scene().offers.map((offer) => ({ offer, picks: [] }));
    /** The choices that are due. */
    this.steps = lifted?.next ?? (draft ? [draft] : this.fresh);
    // Another card may be taken up instead, but not while a set is being picked.
    this.aside = draft?.offer.several || this.steps === this.fresh ? [] : this.fresh;
    if (lifted && draft) this.aside = [draft];
  }

  /** @param {Step} step */
  left = ({ offer }) => offer.options.filter((option) => !this.#placed.has(option));

  /**
   * Null, or the properties of the button on a card. `others` are the uses of its whole zone.
   * @type {(spot: Spot, others?: Use[]) => Tap | null}
   */
  card = (spot, others = []) => {
    const { lifted, draft, doubt } = state;
    if (lifted && isSameSpot(lifted.spot, spot)) return this.#again(lifted);
    if (isSameSpot(doubt?.spot, spot)) return { ...tapProps([], putDown), "aria-pressed": true };
    const pick = draft?.picks.find((each) => isSameSpot(each.spot, spot));
    if (pick && (openSet().includes(pick) || !pick.isInSet))
      return { ...tapProps([], () => unpick(pick)), "aria-pressed": true };
    const due = [...this.#cardUses(this.steps, spot), ...others];
    const uses = due.length ? due : this.#cardUses(this.aside, spot);
    if (!uses.length) return null;
    return {
      ...this.#props(uses, spot),
      "data-aside": !due.length || null,
      "aria-pressed": uses[0].step.offer.several && false,
    };
  };

  /**
   * Whether some card of the zone is itself an option of a choice that is due, or is picked.
   * @param {ZoneView} zone
   */
  aimsInto({ key }) {
    const spots = [state.lifted, ...(state.draft?.picks ?? [])].map((each) => each?.spot);
    return (
      spots.some((spot) => spot?.card && spot.zone.key === key) ||
      this.steps.some(({ offer }) => offer.kind === "card" && offer.options.some(({ zone }) => zone === key))
    );
  }

  /** @type {(zone: ZoneView) => Use[]} */
  zoneUses = ({ key }) =>
    this.steps.flatMap((step) => {
      const { kind, pile, options } = step.offer;
      if (kind === "none") return pile === key ? [{ step }] : [];
      return kind === "zone"
        ? this.#claim(
            step,
            options.find(({ zone }) => zone === key),
          )
        : [];
    });

  /** @type {(zone: ZoneView, uses: Use[]) => Tap | null} */
  zone = (zone, uses) => {
    const spot = { zone, position: -1, card: null };
    if (state.lifted && isSameSpot(state.lifted.spot, spot)) return this.#again(state.lifted);
    return uses.length ? this.#props(uses, spot) : null;
  };

  /**
   * A player keeps a button too, for a seat is easily missed.
   * @type {(seat: number) => Tap | null}
   */
  seat = (seat) => {
    const [step, rival] = this.steps.filter(({ offer }) => offer.kind === "player");
    const isPlain = !rival && (this.steps.length === 1 || this.steps !== this.fresh);
    const option = isPlain && step?.offer.options.find(({ arg }) => arg === seat);
    if (!option) return null;
    return { ...tapProps([{ step, option }], () => choose({ step, option })), "data-drop": Boolean(state.lifted) };
  };

  /** @type {(lifted: Lifted) => Tap} */
  #again = ({ spot, uses, isArmed }) => ({
    ...tapProps([], isArmed ? () => choose(uses[0], spot) : putDown),
    "aria-pressed": true,
    onpointerdown: mayDrag(spot, uses),
  });

  /** @type {(steps: Step[], spot: Spot) => Use[]} */
  #cardUses = (steps, spot) =>
    steps.flatMap((step) => {
      const { kind, options } = step.offer;
      if (kind !== "card") return kind === "value" ? this.#valueUses(step, spot) : [];
      const id = spot.card?.id;
      const near = options.filter(({ zone }) => (zone ? zone === spot.zone.key : spot.isHeld || isOnlyOne(id)));
      const here = near.find(({ position }) => position === spot.position);
      return this.#claim(step, here ?? near.find(({ card }) => id && card?.id === id && isTwin(card, spot.card)));
    });

  /**
   * A held card also stands for its value, as when a rank is asked for.
   * @type {(step: Step, spot: Spot) => Use[]}
   */
  #valueUses = (step, { card, isHeld }) => {
    if (!isHeld || !step.picks.length || step.picks.some((pick) => pick.option?.card)) return [];
    const values = state.faces.get(card?.face)?.values ?? [];
    const option = step.offer.options.find(({ arg }) => values.includes(String(arg)));
    return option ? [{ step, option }] : [];
  };

  /** @type {(step: Step, option: OptionView | undefined) => Use[]} */
  #claim = (step, option) => {
    if (option) this.#placed.add(option);
    return option ? [{ step, option }] : [];
  };

  /** @type {(uses: Use[], spot: Spot) => Tap} */
  #props = (uses, spot) => {
    const [{ step }] = uses;
    const { several, confirm, kind } = step.offer;
    const isFirst = !step.picks.length;
    const isGoal = Boolean(state.lifted?.next.includes(step));
    // A tap that may have been meant to start a set, or to read a card's text, must not play the card.
    const mayStartSet = this.fresh.some(
      ({ offer }) => offer.several && offer.options.some(({ zone }) => zone === spot.zone.key),
    );
    const mayRead = state.faces.get(spot.card?.face)?.acts && scene().mood !== "race";
    const isUnclear = uses.length > 1 || (!several && isFirst && step !== state.draft && (mayStartSet || mayRead));
    const isArmed = !isUnclear && !several && !isGoal && Boolean(confirm);
    const act = isUnclear || isArmed ? () => lift(spot, uses, isArmed) : () => choose(uses[0], spot);
    const isDraggable = !isGoal && !several && (kind === "card" || kind === "none");
    return { ...tapProps(uses, act), "data-drop": isGoal, onpointerdown: isDraggable ? mayDrag(spot, uses) : null };
  };
}

/** Two cards of one kind differ once either has marks or numbers of its own. */
const isTwin = (one, other) =>
  JSON.stringify([one.numbers, one.marks]) === JSON.stringify([other.numbers, other.marks]);
