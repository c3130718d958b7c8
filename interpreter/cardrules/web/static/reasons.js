// A tap on something that is no option: the room is asked which rule stops it.

import { toast } from "./announce.js";
import { zoneKind } from "./plan.js";
import { mySeat, state } from "./state.js";
import { word } from "./words.js";

/** Says whether the tap looks like a try at a move, and so was asked about. `card` is null for an empty place. */
export function askWhy({ zone, card, isHeld }) {
  const { draft, frame } = state;
  if (!frame.must_move || draft?.awaits) return false;
  const ask = (about) => (state.send({ type: "why", ...about }), true);
  const goingOn = (last) => ask({ rule: draft.step.rule, picks: [...draft.picks.map(({ arg }) => arg), last] });
  if (draft?.step.kind === "zone" && !isHeld)
    return goingOn([zone.name, zone.owner, zone.index].filter((part) => part != null).join("/"));
  const isInReach = zoneKind(zone.name).chosen_from && [null, mySeat()].includes(zone.owner);
  // A card on the table that has a text of its own is more often tapped to be read.
  if (!card || !isInReach || (!isHeld && state.cards.get(card).acts)) return false;
  if (state.torn && !isHeld) return toast(word("page-not-on-offer")), true; // meant as its place, before the move is named
  if (draft) return draft.step.kind === "card" && goingOn(card);
  return (!state.cards.get(card).acts || frame.offers.some(({ kind }) => kind === "card")) && ask({ card });
}
