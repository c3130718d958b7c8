// @ts-check
// Dragging a card is taking it up and then tapping where it is dropped.

/** @import { Spot, Use } from "./types.js" */
import { askWhy, choose, isBusy, lift, putDown } from "./choosing.js";
import { all, byId } from "./dom.js";
import { state, zoneOf } from "./state.js";
import { isTooSoon, swallowClick } from "./taps.js";

const SLIP = 14; // pixels that a tap may move
const ENOUGH = 0.4; // of a card that must lie on a place, if the finger is not on it

/**
 * Gives the handler of `pointerdown` on a card. One with no uses can be dragged too, to be told why not.
 * @type {(spot: Spot, uses: Use[]) => (down: PointerEvent) => void}
 */
export const mayDrag = (spot, uses) => (down) => {
  if (down.button !== 0 || !down.isPrimary || isBusy() || isTooSoon()) return;
  const handle = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  const listen = (name, hear) => addEventListener(name, hear, { signal: listening.signal });
  /** @type {Carried | undefined} */
  let carried;
  listen("pointermove", (/** @type {PointerEvent} */ { clientX, clientY, pointerId }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    if (pointerId !== down.pointerId || (!carried && Math.hypot(x, y) < SLIP)) return;
    if (!carried) {
      if (document.querySelector("dialog[open]")) return listening.abort(); // it was a long press
      carried = new Carried(handle);
      if (uses.length) lift(spot, uses);
    }
    carried.moveBy(x, y);
  });
  listen("pointerup", async (/** @type {PointerEvent} */ { clientX, clientY, pointerId }) => {
    if (pointerId !== down.pointerId) return;
    listening.abort();
    if (!carried) return;
    swallowClick();
    const box = carried.letGo();
    await state.lifted?.known;
    if (uses.length && state.lifted?.spot !== spot) return; // the table has changed meanwhile
    drop(spot, uses, box, document.elementFromPoint(clientX, clientY));
  });
  listen("pointercancel", () => {
    listening.abort();
    if (carried?.letGo()) putDown();
  });
};

/** The picture of a card under the finger, with those that lie on it in a column. */
class Carried {
  /** @param {HTMLElement} handle */
  constructor(handle) {
    const first = handle.closest(".slot, .held") ?? [...(handle.parentElement?.querySelectorAll(".slot") ?? [])].at(-1);
    const column = [...(first?.closest(".fan")?.querySelectorAll(".slot") ?? [])];
    this.originals = first ? (column.length ? column.slice(column.indexOf(first)) : [first]) : [];
    this.element = Object.assign(document.createElement("div"), { className: "carried" });
    for (const original of this.originals) {
      const { left, top, width } = original.getBoundingClientRect();
      const image = /** @type {HTMLElement} */ (original.querySelector(".card")?.cloneNode());
      Object.assign(image.style, { left: `${left}px`, top: `${top}px` });
      image.style.setProperty("--c", `${width}px`);
      this.element.append(image);
      original.toggleAttribute("data-carried", true);
    }
    byId("air").append(this.element);
  }

  moveBy(x, y) {
    this.element.style.transform = `translate(${x}px, ${y}px)`;
  }

  letGo() {
    const box = (this.element.firstElementChild ?? this.element).getBoundingClientRect();
    this.element.remove();
    for (const original of this.originals) original.removeAttribute("data-carried");
    return box;
  }
}

/** @type {(a: DOMRect, b: DOMRect) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** @type {(spot: Spot, uses: Use[], box: DOMRect, under: Element | null) => void} */
function drop(spot, uses, box, under) {
  const zone = zoneOf(under?.closest("[data-place]")?.getAttribute("data-place") ?? undefined);
  if (zone?.key === spot.zone.key || !under?.closest(".felt, .news, .hand")) return putDown();
  if (!uses.length) return void askWhy(spot);
  const covered = (goal) => overlap(box, goal.getBoundingClientRect());
  const goals = all("[data-drop]").filter((goal) => goal.contains(under) || covered(goal) > ENOUGH * overlap(box, box));
  const goal = goals.find((each) => each.contains(under)) ?? goals.sort((a, b) => covered(b) - covered(a))[0];
  const aimed = state.lifted?.next.map(({ offer }) => offer.rule) ?? [];
  const plain = uses.filter(({ step }) => !aimed.includes(step.offer.rule));
  const landing = plain.filter(({ step }) => zone && step.offer.lands?.includes(zone.name));
  if (goal && (goal.contains(under) || !landing.length)) return void goal.onclick?.(new PointerEvent("click"));
  // From a hand or a pile, anywhere will do. On the table, another place of the same kind is a miss.
  const isAnywhere = spot.isHeld || !spot.card || !zone || zone.seat !== null;
  const meant = landing.length || !isAnywhere ? landing : aimed.length ? [] : plain;
  if (meant.length === 1) return choose(meant[0], spot);
  if (isAnywhere || meant.length) return; // it stays taken up, and the prompt asks what is meant
  if (zone && aimed.length) askWhy({ zone, position: -1, card: null });
  putDown();
}
