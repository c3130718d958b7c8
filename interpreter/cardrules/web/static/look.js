// Any card, large, without playing it: by the magnifier, a long press or a right click.

import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { card, marksInWords, marksOn, spotName, zoneTitle } from "./pieces.js";
import { plan, spotsOf, zoneKind } from "./plan.js";
import { mySeat, placeOf, state, zoneOf } from "./state.js";
import { word } from "./words.js";

const LONG_PRESS = 500;
const SLIP = 10;
let large = null; // the spot whose card is shown large

const tellingSpots = (zone) => spotsOf(zone).filter((spot) => spot.card || marksInWords(spot.marks).length);

function enlarged() {
  const face = state.cards.get(large.card);
  const lines = [face?.text, ...marksInWords(large.marks ?? {})].filter(Boolean);
  return h(
    "figure.large",
    null,
    card(large.card, { alt: "" }),
    h(
      "figcaption",
      null,
      h("b", null, face?.name),
      lines.map((line) => h("p", null, line)),
    ),
  );
}

function gallery(title, spots) {
  const enlarge = (spot) => (event) => {
    const panel = event.currentTarget.closest(".content");
    large = spot;
    state.draw();
    panel.scrollTo(0, 0);
  };
  const thumb = (spot) =>
    h(
      "button.thumb",
      { "aria-label": spotName(spot), onclick: enlarge(spot) },
      card(spot.card, { alt: "" }),
      marksOn(spot.marks),
    );
  return spots.length > 0 && [title && h("h3", null, title), h("div.gallery", null, spots.map(thumb))];
}

function show(title, first, galleries) {
  large = first;
  openPanel(title, () => state.frame && h("div.look", null, large && enlarged(), galleries()));
}

export function lookAt(id, zone) {
  if (!zone) return show(word("page-look"), { card: id }, () => null);
  const spots = () => tellingSpots(zoneOf(zone) ?? zone);
  show(
    zoneTitle(zone),
    spots().findLast((spot) => spot.card === id),
    () => spots().length > 1 && gallery("", spots()),
  );
}

export const lookInto = (zone) => lookAt(tellingSpots(zone).at(-1).card, zone);

export function lookThrough(cards) {
  const spots = cards.map((id, position) => ({ card: id, position, marks: {} }));
  show(word("page-look"), spots[0], () => spots.length > 1 && gallery("", spots));
}

/** Every card that this seat can see, its own hand first. */
export function lookRound() {
  const isHand = ({ name, owner }) => name === plan().held?.name && owner === mySeat();
  show(word("page-look"), null, () => {
    const zones = state.frame.view.zones.filter(
      (zone) => zoneKind(zone.name).layout !== "hidden" && tellingSpots(zone).length,
    );
    zones.sort((a, b) => isHand(b) - isHand(a));
    return zones.length
      ? zones.map((zone) => gallery(zoneTitle(zone), tellingSpots(zone)))
      : h("p", null, word("page-nothing-to-see"));
  });
}

/** Says whether the element is part of a card that can be looked at. */
function lookUnder(element) {
  const id = element.closest(".board") && element.closest(".held, .slot, .option, img.card");
  const image = id?.matches("img") ? id : id?.querySelector("img.card");
  if (!image?.dataset.card || document.querySelector("dialog[open]")) return false;
  const place = image.closest("[data-place]")?.dataset.place;
  lookAt(
    image.dataset.card,
    state.frame.view.zones.find((zone) => placeOf(zone) === place),
  );
  return true;
}

let press = null;
addEventListener("pointerdown", (event) => {
  clearTimeout(press?.timer);
  const started = { x: event.clientX, y: event.clientY };
  if (event.button === 0) started.timer = setTimeout(() => (started.hasLooked = lookUnder(event.target)), LONG_PRESS);
  press = started;
});
addEventListener(
  "pointermove",
  (event) => press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP && clearTimeout(press.timer),
);
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(press?.timer));
addEventListener("contextmenu", (event) => (press?.hasLooked || lookUnder(event.target)) && event.preventDefault());
// The finger that lifts after a long press neither plays the card nor closes the panel.
addEventListener(
  "click",
  (event) => {
    if (press?.hasLooked && event.detail) event.stopImmediatePropagation();
    press = null;
  },
  true,
);
