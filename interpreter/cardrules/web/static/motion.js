// @ts-check
// Cards fly from where they were to where they are. The table is already drawn, so nothing waits for a flight.

/** @import { CardView, Event } from "./types.js" */
import { all, byId } from "./dom.js";
import { cardUrl } from "./pieces.js";
import { state } from "./state.js";

const FLIGHT = 480;
const RACE_FLIGHT = 160;
const MOST_AT_ONCE = 7;
const LONGEST_QUEUE = 900;
const CONFETTI = ["#d92b2b", "#ffc91f", "#4cd27b", "#58a0ff", "#f78fc1"];

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
const placeOf = (key = "") => `[data-place="${CSS.escape(key)}"]`;
const cardsIn = (key) => all(`${placeOf(key)} img.card`).filter((image) => image.offsetWidth);

/**
 * Call it before drawing, and what it gives after.
 * @type {(events: Pick<Event, "source" | "target" | "cards">[], isRace: boolean) => () => void}
 */
export function planFlights(events, isRace) {
  if (isStill()) return () => {};
  const flights = events
    .filter(({ target }) => target)
    .flatMap(({ source, target, cards = [] }, turn) =>
      cards
        .slice(-MOST_AT_ONCE)
        .map((card, at) => ({ card, target, start: spot(source, card), delay: turn * 260 + at * 90 })),
    );
  const squeeze = isRace ? 0 : Math.min(1, LONGEST_QUEUE / (flights.at(-1)?.delay || 1));
  return () => {
    const claimed = new Set();
    for (const { card, target, start, delay } of flights) {
      const landing = cardsIn(target).findLast((image) => image.dataset.card === card.id && !claimed.has(image));
      const timing = { delay: delay * squeeze, duration: isRace ? RACE_FLIGHT : FLIGHT };
      claimed.add(landing);
      fly(card, start ?? spot(), measure(landing) ?? spot(target), timing);
      landing?.animate([{ opacity: 0 }, { opacity: 0 }], timing.delay + timing.duration);
    }
  };
}

/** @type {(key?: string, card?: CardView) => ReturnType<typeof measure>} */
function spot(key, card) {
  const images = cardsIn(key);
  const seat = state.scene?.zones.find((zone) => zone.key === key)?.seat;
  const [near] = [...all(placeOf(key)), ...all(`[data-seat="${seat}"]`), ...all(".middle")];
  return measure(images.findLast((image) => image.dataset.card === card?.id) ?? images.at(-1) ?? near);
}

/** @param {HTMLElement | undefined} element */
function measure(element) {
  if (!element) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: element.matches("img") ? element.offsetWidth : 44 };
}

function fly(card, start, end, timing) {
  if (!start || !end) return;
  const ghost = Object.assign(new Image(), { className: "ghost", src: cardUrl(card) });
  const at = ({ x, y, width }, turn) => `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${width / 100})`;
  byId("air").append(ghost);
  const path = { transform: [at(start, -8), at(end, 0)], opacity: [1, 1] };
  const flight = ghost.animate(path, { ...timing, easing: "cubic-bezier(.3,.1,.2,1)" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

export function celebrate() {
  if (isStill()) return;
  for (let count = 0; count < 70; count++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    const x = Math.random() * innerWidth;
    piece.style.background = CONFETTI[count % CONFETTI.length];
    byId("air").append(piece);
    const path = [
      `translate(${x}px, -20px)`,
      `translate(${x + Math.random() * 160 - 80}px, ${innerHeight}px) rotate3d(1, 1, 1, 900deg)`,
    ];
    const fall = piece.animate(
      { transform: path },
      { duration: 2200 + Math.random() * 1500, delay: Math.random() * 900 },
    );
    fall.onfinish = () => piece.remove();
  }
}
