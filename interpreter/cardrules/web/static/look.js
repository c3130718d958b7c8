// @ts-check
// Any card, large, without playing it: by the magnifier, a long press or a right click.

/** @import { CardView, Spot, ZoneView } from "./types.js" */
import { capital, h } from "./dom.js";
import { openPanel } from "./panel.js";
import { card, marksOn, notesOn, spotName } from "./pieces.js";
import { ownHand, scene, spotsOf, state, zoneOf } from "./state.js";
import { swallowClick } from "./taps.js";
import { word } from "./words.js";

const LONG_PRESS = 500;
const SLIP = 10;
/** @type {CardView | null} */
let large = null;
let press = { x: 0, y: 0, timer: 0, hasLooked: false };

/**
 * Whether there is more to see of it than the usual back.
 * @param {CardView | null} view
 */
export const isTelling = (view) => Boolean(view?.face || view?.back || view?.marks?.length);

/** @param {ZoneView} zone */
const tellingSpots = (zone) => spotsOf(zone).filter((spot) => isTelling(spot.card));

/** @param {CardView} view */
function enlarged(view) {
  const face = state.faces.get(view.face);
  const lines = [face?.text, ...notesOn(view)].filter(Boolean).map((line) => h("p", { dir: "auto" }, line));
  return h("figure.large", null, card(view, { alt: "" }), h("figcaption", null, h("b", null, face?.name), lines));
}

/** @type {(title: string, spots: { card: CardView, position: number }[]) => any} */
function gallery(title, spots) {
  const thumb = (spot) => {
    const onclick = (event) => {
      const panel = event.currentTarget.closest(".content");
      large = spot.card;
      state.draw();
      panel.scrollTo(0, 0);
    };
    return h(
      "button.thumb",
      { "aria-label": spotName(spot), onclick },
      card(spot.card, { alt: "" }),
      marksOn(spot.card),
    );
  };
  return spots.length > 0 && [title && h("h3", null, capital(title)), h("div.gallery", null, spots.map(thumb))];
}

/** @type {(title: string, first: CardView | null, galleries: () => unknown) => void} */
function show(title, first, galleries) {
  large = first;
  openPanel(capital(title), () => state.scene && h("div.look", null, large && enlarged(large), galleries()));
}

/**
 * The card, or else the topmost of its zone that tells anything. Says whether there was one.
 * @param {Spot} spot
 */
export function lookAt({ zone, card: view }) {
  const spots = () => tellingSpots(zoneOf(zone.key) ?? zone);
  const first = isTelling(view) ? view : spots().at(-1)?.card;
  if (first) show(zone.title, first, () => spots().length > 1 && gallery("", spots()));
  return Boolean(first);
}

/** @param {CardView[]} cards */
export function lookThrough(cards) {
  const spots = cards.map((card, position) => ({ card, position }));
  show(word("page-look"), cards[0], () => spots.length > 1 && gallery("", spots));
}

/** Every card that this seat can see, its own hand first. */
export function lookRound() {
  show(word("page-look"), null, () => {
    const zones = scene().zones.filter((zone) => tellingSpots(zone).length);
    zones.sort((a, b) => Number(b === ownHand()) - Number(a === ownHand()));
    if (!zones.length) return h("p", null, word("page-nothing-to-see"));
    return zones.map((zone) => gallery(zone.title, tellingSpots(zone)));
  });
}

/**
 * Says whether the element is part of a card that can be looked at.
 * @param {any} element
 */
function lookUnder(element) {
  if (!element.closest(".board") || document.querySelector("dialog[open]")) return false;
  const zone = zoneOf(element.closest("[data-place]")?.dataset.place);
  const position = Number(element.closest("[data-position]")?.dataset.position ?? -1);
  if (zone) return lookAt({ zone, position, card: zone.cards[position] ?? null });
  const id = (element.closest(".option")?.querySelector(".card") ?? element).dataset.card;
  if (id) lookThrough([{ id, face: id }]);
  return Boolean(id);
}

addEventListener("pointerdown", ({ clientX, clientY, button, target }) => {
  clearTimeout(press.timer);
  const look = () => {
    press.hasLooked = lookUnder(target);
    if (press.hasLooked) swallowClick();
  };
  press = { x: clientX, y: clientY, timer: button === 0 ? setTimeout(look, LONG_PRESS) : 0, hasLooked: false };
});
addEventListener("pointermove", ({ clientX, clientY }) => {
  if (Math.hypot(clientX - press.x, clientY - press.y) > SLIP) clearTimeout(press.timer);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(press.timer));
addEventListener("contextmenu", (event) => (press.hasLooked || lookUnder(event.target)) && event.preventDefault());
