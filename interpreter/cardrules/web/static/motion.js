// Cards fly from where they were to where they are. The table is already drawn, so nothing waits for a flight.

import { placeOf, state } from "./state.js";

const FLIGHT = 480;
const RACE_FLIGHT = 160;
const MOST_AT_ONCE = 7;
const LONGEST_QUEUE = 900;
const CONFETTI = ["#d92b2b", "#ffc91f", "#4cd27b", "#58a0ff", "#f78fc1"];

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
const zoneElement = (zone) => document.querySelector(`[data-place="${CSS.escape(placeOf(zone))}"]`);
const cardsIn = (zone) =>
  [...(zoneElement(zone)?.querySelectorAll("img.card") ?? [])].filter((image) => image.offsetWidth);

/** Call it before drawing, and what it gives after. */
export function planFlights(events, isRace) {
  if (isStill()) return () => {};
  const transfers = events.filter((event) => event.type === "cards");
  const flights = transfers.flatMap((event, turn) =>
    Array.from({ length: Math.min(event.count, MOST_AT_ONCE) }, (_, at) => {
      const card = event.cards.at(-1 - at);
      return { card, to: event.to, start: spot(event.from, card), delay: turn * 260 + at * 90 };
    }),
  );
  const squeeze = isRace ? 0 : Math.min(1, LONGEST_QUEUE / (flights.at(-1)?.delay || 1));
  return () => {
    const claimed = new Set();
    for (const flight of flights) {
      const landing = cardsIn(flight.to).findLast(
        (image) => flight.card && image.dataset.card === flight.card && !claimed.has(image),
      );
      claimed.add(landing);
      fly(flight, landing, { delay: flight.delay * squeeze, duration: isRace ? RACE_FLIGHT : FLIGHT });
    }
  };
}

function spot(zone, card) {
  const images = cardsIn(zone);
  const element = images.findLast((image) => image.dataset.card === card) ?? images.at(-1) ?? zoneElement(zone);
  return measure(element ?? document.querySelector(`[data-seat="${zone.owner}"]`) ?? document.querySelector(".middle"));
}

function measure(element) {
  if (!element) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: element.matches("img") ? element.offsetWidth : 44 };
}

function fly({ card, to, start = spot({}) }, landing, timing) {
  const end = measure(landing) ?? spot(to);
  if (!start || !end) return;
  const ghost = Object.assign(new Image(), {
    className: "ghost",
    src: state.cards.get(card)?.url ?? state.kit.backUrl,
  });
  const at = ({ x, y, width }, turn) => `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${width / 100})`;
  document.getElementById("air").append(ghost);
  const path = [
    { transform: at(start, -8), opacity: 1 },
    { transform: at(end, 0), opacity: 1 },
  ];
  const flight = ghost.animate(path, { ...timing, easing: "cubic-bezier(.3,.1,.2,1)" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
  landing?.animate([{ opacity: 0 }, { opacity: 0 }], timing.delay + timing.duration);
}

export function celebrate() {
  if (isStill()) return;
  for (let count = 0; count < 70; count++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    const x = Math.random() * innerWidth;
    piece.style.background = CONFETTI[count % CONFETTI.length];
    document.getElementById("air").append(piece);
    const path = [
      `translate(${x}px, -20px)`,
      `translate(${x + Math.random() * 160 - 80}px, ${innerHeight}px) rotate3d(1, 1, 1, 900deg)`,
    ];
    piece.animate({ transform: path }, { duration: 2200 + Math.random() * 1500, delay: Math.random() * 900 }).onfinish =
      () => piece.remove();
  }
}
