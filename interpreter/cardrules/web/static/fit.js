// @ts-check
// After each drawing: shares the screen out between the hand, the news and the table, and sizes their cards.

import { all } from "./dom.js";
import { arrange } from "./hand_layout.js";

const RUNG = 1.08; // each size of the table's cards is so much larger than the last
const [SMALLEST, LARGEST] = [30, 10]; // in pixels, and in ems
const TIGHT_BELOW = 5; // the size under which the seats give up room
const EASED = 2; // rungs that the table must gain to grow, so that it does not change size with every card
const [ROOMY, AT_EASE, SQUEEZED] = [4.6, 3.3, 2.4]; // in ems: the table's cards, down to which the hand may take their room
const LARGE_ENOUGH = 5.7; // in ems: held cards, beyond which the hand asks for no more room
const HEIGHT_STEP = 6;
const SLACK = 24; // pixels by which a part may miss its share, rather than change again
const MOST_NEWS_LINES = 6;
/** @type {WeakMap<Element, any>} What each part was last sized for. */
const sized = new WeakMap();

/** @param {Element} element */
const em = (element) => parseFloat(getComputedStyle(element).fontSize);

export function fit() {
  const [[board], [hand], [news], [table]] = [".board", ".hand", ".news", ".table"].map((selector) => all(selector));
  if (!board?.offsetWidth) return; // a hidden frame is drawn again when it gets a size
  const isDrafting = board.matches(".drafting");
  news.style.minHeight = "";
  fitFooter(board);
  if (hand) fitHand(hand, table, isDrafting);
  fitNews(news, isDrafting);
  fitTable(table, isDrafting);
}

/**
 * The row of buttons takes no room until it is needed. It then stays for the phase, so that nothing jumps with each turn.
 * @param {HTMLElement} board
 */
function fitFooter(board) {
  const phase = all(".goal")[0]?.textContent ?? "";
  if (all("[aria-busy=false] footer button").length) sized.set(board, phase);
  board.toggleAttribute("data-no-buttons", sized.get(board) !== phase);
}

/** @type {(hand: HTMLElement, table: HTMLElement, isDrafting: boolean) => void} */
function fitHand(hand, table, isDrafting) {
  const cards = all(".held");
  const [unit, isNamed] = [em(hand), hand.matches(".named")];
  const groups = cards.map((card) => Number(card.dataset.group));
  const [side, top, bottom] = [unit * 0.3, unit * 0.75, unit * 0.3];
  const layoutIn = (height) =>
    arrange(groups, isNamed, (hand.offsetWidth - 2 * side) / unit, (height - top - bottom) / unit);
  const screen = `${innerWidth} ${innerHeight}`;
  const contents = `${groups} ${all(".goal")[0]?.textContent} ${all("[data-no-buttons]").length}`;
  const last = sized.get(hand);
  const isCramped = table.hasAttribute("data-scrolls") && last?.table !== table.scrollHeight;
  if (last?.screen !== screen || (!isDrafting && (last.contents !== contents || isCramped))) {
    const before = last?.screen === screen ? hand.offsetHeight : 0;
    hand.style.setProperty("--height", `${heightFor(hand, table, layoutIn, before)}px`);
    sized.set(hand, { screen, contents, table: table.scrollHeight });
  }
  const { as, width, height, step, places, scrolls } = layoutIn(hand.offsetHeight);
  // In a hand that scrolls, what can be played comes first.
  const isLive = (card) => Number(card.matches(".legal, .picked"));
  if (scrolls) cards.sort((a, b) => isLive(b) - isLive(a));
  if (scrolls && !isDrafting && !hand.matches(":hover, :focus-within")) hand.scrollTop = 0;
  hand.dataset.as = as;
  hand.toggleAttribute("data-scrolls", scrolls);
  for (const [name, size] of Object.entries({ c: width, high: height, step }))
    hand.style.setProperty(`--${name}`, `${size * unit}px`);
  cards.forEach((card, at) => {
    const { x, y } = places[at];
    card.toggleAttribute("data-in-front", y === places.at(-1)?.y);
    Object.assign(card.style, { left: `${side + x * unit}px`, top: `${top + y * unit}px`, zIndex: at });
  });
}

/**
 * The least height that shows the cards as well as the table's spare room allows. A hand keeps what it has had.
 * @type {(hand: HTMLElement, table: HTMLElement, layoutIn: (height: number) => ReturnType<typeof arrange>, before: number) => number}
 */
function heightFor(hand, table, layoutIn, before) {
  hand.style.removeProperty("--height");
  const least = hand.offsetHeight;
  const roomAt = (size) => least + Math.max(0, table.clientHeight - neededAt(table, size * em(table)));
  let room = roomAt(ROOMY);
  if (layoutIn(room).grade > 1) room = roomAt(AT_EASE);
  if (layoutIn(room).isPoor) {
    table.classList.add("tight");
    room = roomAt(SQUEEZED);
  }
  const best = layoutIn(room);
  const isWorse = ({ grade, width }) => grade > best.grade || width < 0.95 * Math.min(best.width, LARGE_ENOUGH);
  let height = best.scrolls ? room : least;
  while (height < room && isWorse(layoutIn(height))) height = Math.min(room, height + HEIGHT_STEP);
  const isKept = before <= room + SLACK && !table.hasAttribute("data-scrolls");
  return Math.max(height, isKept ? before : Math.min(before, room));
}

/** @type {(table: HTMLElement, size: number) => number} */
function neededAt(table, size) {
  const cloth = /** @type {HTMLElement} */ (table.firstElementChild);
  cloth.style.cssText = `--w: ${size}px; min-height: 0`;
  const needed = cloth.offsetHeight;
  cloth.style.cssText = "";
  return needed;
}

/**
 * Light news makes way first. What touches the reader, or is nearly all the news, may take a few more lines,
 * unless a choice needs the room.
 * @type {(news: HTMLElement, isDrafting: boolean) => void}
 */
function fitNews(news, isDrafting) {
  const items = all(".news > p").sort((a, b) => Number(b.dataset.rank) - Number(a.dataset.rank));
  for (const item of items) item.hidden = false;
  const heights = items.map((item) => item.offsetHeight);
  const usual = news.clientHeight;
  const most = isDrafting ? usual : Math.max(usual, MOST_NEWS_LINES * 1.25 * em(news));
  let needed = heights.reduce((sum, height) => sum + height, 0);
  for (const [at, item] of items.entries()) {
    if (item.matches(".newest") && !isDrafting) break;
    const isWeighty = item.matches(".weighty") || needed - heights[at] < usual / 2;
    item.hidden = needed > (isWeighty ? most : usual) + 1;
    if (item.hidden) needed -= heights[at];
  }
  if (needed > usual + 1) news.style.minHeight = `${Math.min(most, needed)}px`;
}

/**
 * Each try of a size costs a layout, so a larger one is tried only when the room or what lies in it has changed.
 * @type {(table: HTMLElement, isDrafting: boolean) => void}
 */
function fitTable(table, isDrafting) {
  const cloth = /** @type {HTMLElement} */ (table.firstElementChild);
  const isInside = () => cloth.offsetHeight <= table.clientHeight && table.scrollWidth <= table.clientWidth;
  const fits = (rung) => {
    table.style.setProperty("--w", `${Math.round(SMALLEST * RUNG ** rung)}px`);
    return isInside();
  };
  const now = {
    width: table.offsetWidth,
    contents: `${table.offsetHeight} ${table.querySelectorAll(".slot, .gap, .chip, .caption").length}`,
  };
  const last = sized.get(table);
  let mayGrow = now.width !== last?.width;
  if (!mayGrow && !isDrafting && now.contents !== last.contents) {
    mayGrow = fits(last.rung + EASED);
    fits(last.rung);
    last.contents = now.contents;
  }
  if (mayGrow || (last.rung && !isInside())) {
    const top = Math.floor(Math.log((LARGEST * em(table)) / SMALLEST) / Math.log(RUNG));
    if (mayGrow) table.classList.remove("tight");
    // The answer is usually next to the last one.
    let rung = mayGrow
      ? largest(fits, 0, top, last && last.rung + EASED)
      : largest(fits, 0, last.rung - 1, last.rung - 1);
    if (rung < TIGHT_BELOW && !table.matches(".tight")) {
      table.classList.add("tight");
      if (rung && !fits(rung + 1)) table.classList.remove("tight");
      else rung = largest(fits, rung, top);
    }
    fits(rung);
    sized.set(table, { ...now, rung });
  }
  const scrolls = !isInside();
  table.toggleAttribute("data-scrolls", scrolls);
  if (scrolls) bringIntoSight(table);
}

/**
 * On a table that scrolls, some card that can be played is in sight whenever the options have changed.
 * @param {HTMLElement} table
 */
function bringIntoSight(table) {
  const controls = all(".table [data-tap]:not([data-aside], [aria-pressed='true'])");
  const options = controls.map((control) => control.dataset.tap).join();
  if (options === table.dataset.options) return;
  table.dataset.options = options;
  const { top, bottom } = table.getBoundingClientRect();
  const boxes = controls.map((control) => control.getBoundingClientRect());
  if (boxes.length && !boxes.some((box) => box.top >= top && box.bottom <= bottom))
    table.scrollTop += boxes[0].top - top - 8;
}

/** @type {(fits: (rung: number) => boolean, low: number, high: number, firstTry?: number) => number} */
function largest(fits, low, high, firstTry) {
  for (let next = firstTry; low < high; next = undefined) {
    const rung = Math.min(high, next ?? Math.ceil((low + high) / 2));
    if (fits(rung)) low = rung;
    else high = rung - 1;
  }
  return low;
}
