// After each drawing: sizes the hand, the news and the table's cards to the room that they have.

const RUNG = 1.08; // each size of the table's cards is so much larger than the last
const [SMALLEST, LARGEST] = [30, 10]; // in pixels, and in ems
const TIGHT_BELOW = 5; // the size under which the seats give up room
const EASED = 1.15; // so that the table does not change size with every card
const FINGER = 30;
const ROW_STEP = 0.64; // of a card's width: what shows of a row of the hand that lies under another
const NAME_READABLE = 76; // the width of a card from which the name on it can be read
const TILE = { width: 62, height: 52 };
const MOST_NEWS_LINES = 6;

export function fit() {
  const board = document.querySelector(".board");
  if (!board) return;
  const [hand, news, table] = [".hand", ".news", ".table"].map((selector) => board.querySelector(selector));
  if (hand) fitHand(hand);
  fitNews(news, board.matches(".drafting"));
  fitTable(table, board.matches(".drafting"));
}

const em = (element) => parseFloat(getComputedStyle(element).fontSize);
const best = (layouts, worth) => layouts.reduce((kept, next) => (worth(next) > worth(kept) ? next : kept));

function fitHand(hand) {
  const count = Math.max(1, hand.children.length);
  const sizedFor = `${count} ${innerWidth} ${innerHeight} ${hand.matches(".named")}`;
  if (hand.sizedFor === sizedFor) return;
  hand.sizedFor = sizedFor;
  const [width, height] = [hand.offsetWidth - em(hand), hand.offsetHeight - em(hand) * 1.1];
  const splits = [1, 2, 3, 4].map((rows) => ({ rows, across: Math.ceil(count / rows) }));
  const { as, ...sizes } = (hand.matches(".named") ? named : fanned)(splits, width, height);
  hand.dataset.as = as;
  for (const [name, size] of Object.entries(sizes))
    hand.style.setProperty(`--${name}`, name === "across" ? size : `${Math.floor(size * 10) / 10}px`);
}

/** Rows of equal length, in which each card shows a strip that a finger can hit. Past that, the hand scrolls. */
function fanned(splits, width, height) {
  const layouts = splits.map(({ rows, across }) => {
    const c = Math.min(height / (1.4 + (rows - 1) * ROW_STEP), width / (1 + (across - 1) * 0.34));
    return {
      as: "fan",
      across,
      c,
      step: Math.min(c * 1.05, (width - c) / Math.max(1, across - 1)),
      drop: c * ROW_STEP,
    };
  });
  const roomy = layouts.filter(({ step }) => step >= FINGER);
  const chosen = roomy.length ? best(roomy, ({ c }) => c) : best(layouts, ({ step, drop }) => Math.min(step, drop));
  if (Math.min(chosen.step, chosen.drop) >= 24) return chosen;
  return { as: "fan", across: Math.floor((width - 60) / FINGER) + 1, c: 48, step: FINGER, drop: FINGER };
}

/** A card with a name needs all its face. Where that would be too small to read, it becomes a tile. */
function named(splits, width, height) {
  const cells = splits.map(({ rows, across }) => ({ across, step: width / across, drop: height / rows }));
  const widthOf = ({ step, drop }) => Math.min(step - 6, (drop - 6) / 1.4);
  const whole = best(cells, widthOf);
  const c = widthOf(whole);
  if (c >= NAME_READABLE) return { as: "fan", across: whole.across, c, step: c + 6, drop: c * 1.4 + 6 };
  const room = ({ step, drop }) => Math.min(step / TILE.width, drop / TILE.height);
  const tiles = best(cells, room);
  if (room(tiles) >= 1) return { as: "tiles", ...tiles, step: Math.min(tiles.step, tiles.drop * 1.4) };
  const across = Math.floor((width - 12) / TILE.width);
  return { as: "tiles", across, step: (width - 12) / across, drop: TILE.height };
}

/** Light deeds make way first. Weighty ones may take a few more lines, unless a choice needs the room. */
function fitNews(news, isDrafting) {
  const deeds = [...news.children].sort((a, b) => b.dataset.rank - a.dataset.rank);
  news.style.minHeight = "";
  for (const deed of deeds) deed.hidden = false;
  const heights = deeds.map((deed) => deed.offsetHeight);
  const usual = news.clientHeight;
  const most = isDrafting ? usual : Math.max(usual, MOST_NEWS_LINES * 1.25 * em(news));
  let needed = heights.reduce((sum, height) => sum + height, 0);
  for (const [at, deed] of deeds.entries()) {
    if (deed.matches(".newest") && !isDrafting) break;
    deed.hidden = needed > (deed.matches(".weighty") ? most : usual) + 1;
    if (deed.hidden) needed -= heights[at];
  }
  if (needed > usual + 1) news.style.minHeight = `${Math.min(most, needed)}px`;
}

/** Each try of a size costs a layout, so a larger one is tried only when there is clearly more room or less to show. */
function fitTable(table, isDrafting) {
  const cloth = table.firstElementChild;
  const isInside = () => cloth.offsetHeight <= table.clientHeight && table.scrollWidth <= table.clientWidth;
  const now = {
    width: table.offsetWidth,
    height: table.offsetHeight,
    things: table.querySelectorAll(".slot, .gap, .chip").length,
  };
  const last = table.sizedFor;
  const isRoomier = last && (now.height > last.height * EASED || now.things * EASED < last.things);
  const mayGrow = now.width !== last?.width || (isRoomier && !isDrafting);
  if (!mayGrow && (isInside() || !last.rung)) return;
  const fits = (rung) => {
    table.style.setProperty("--w", `${Math.round(SMALLEST * RUNG ** rung)}px`);
    return isInside();
  };
  const top = Math.floor(Math.log((LARGEST * em(table)) / SMALLEST) / Math.log(RUNG));
  if (now.width !== last?.width) table.classList.remove("tight");
  // The answer is usually next to the last one.
  let rung = mayGrow ? largest(fits, 0, top, last && last.rung + 1) : largest(fits, 0, last.rung - 1, last.rung - 1);
  if (rung < TIGHT_BELOW && !table.matches(".tight")) {
    table.classList.add("tight");
    if (rung && !fits(rung + 1)) table.classList.remove("tight");
    else rung = largest(fits, rung, top);
  }
  fits(rung);
  table.sizedFor = { ...now, rung };
}

function largest(fits, low, high, firstTry) {
  for (let next = firstTry; low < high; next = null) {
    const rung = Math.min(high, next ?? Math.ceil((low + high) / 2));
    if (fits(rung)) low = rung;
    else high = rung - 1;
  }
  return low;
}
