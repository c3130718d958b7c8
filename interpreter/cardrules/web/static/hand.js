// One's own hand. Its box never changes in size or place; fit.js lays the cards out in it.

import { h } from "./dom.js";
import { lookAt } from "./look.js";
import { card, marksOn, spotName, zoneTitle } from "./pieces.js";
import { spotsOf, zonesAt } from "./plan.js";
import { askWhy } from "./reasons.js";
import { sortSpots } from "./sorting.js";
import { mySeat, placeOf, state } from "./state.js";
import { word } from "./words.js";

export function hand(kind, targets) {
  const [zone] = zonesAt(kind, mySeat());
  const spots = spotsOf(zone).map((spot) => ({ ...spot, isHeld: true }));
  if (spots.every((spot) => spot.card)) sortSpots(spots);
  const taps = spots.map((spot) => targets.card(spot));
  const hasChoice = taps.some((tap) => tap && !tap["data-aside"]);
  const isNamed =
    2 * state.kit.cards.filter(({ tile }) => tile).length > state.kit.cards.length && spots.every((spot) => spot.card);
  return h(
    "div.hand",
    {
      class: [isNamed && "named", hasChoice && "choosing"],
      role: "toolbar",
      "aria-label": zoneTitle(zone),
      "data-place": placeOf(zone),
    },
    spots.map((spot, at) => held(spot, taps[at], isNamed, !hasChoice && !at)),
  );
}

function held(spot, tap, isNamed, isTabStop) {
  const face = state.cards.get(spot.card);
  const otherwise = () => askWhy(spot) || lookAt(spot.card, spot.zone);
  return h(
    "button.held",
    {
      key: spot.card,
      class: tap?.["aria-pressed"] ? "picked" : tap && !tap["data-aside"] && "legal",
      "aria-label": tap ? word("page-playable", { card: spotName(spot) }) : spotName(spot),
      tabindex: tap || isTabStop ? 0 : -1,
      ...(tap ?? { onclick: otherwise }),
    },
    card(spot.card, { alt: "" }),
    isNamed &&
      h(
        "span.nameplate",
        null,
        h("img", { src: face.tileUrl ?? face.url, alt: "" }),
        h("span", { dir: "auto" }, face.label),
      ),
    marksOn(spot.marks),
  );
}
