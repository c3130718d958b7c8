// @ts-check
// Where each card of a hand lies in a box of a given size. All lengths are in ems.

const HIGH = 1.4; // a card's height, to its width
const APART = 1.35; // from the last card of a group to the first of the next, in card widths
const MOST_ROWS = 7;
const [WIDEST, WIDEST_IN_ROWS] = [7.5, 5.2];

// From the best to the worst. `across` and `down` are the steps between cards, in card widths.
const FANS = [
  { across: 1.06, down: 1.48, least: 3.4 },
  { across: 0.8, down: 1.48, least: 3.3 },
  { across: 0.8, down: 0.95, least: 3.2 },
  { across: 0.62, down: 0.7, least: 3.1 },
  { across: 0.52, down: 0.56, least: 2.9 },
];
const NAMED_FAN = { across: 1.05, down: 1.46, least: 5.7 }; // from this width on, the name on a card can be read
const TILES = [
  { width: 5.2, height: 5.2 },
  { width: 4.3, height: 4.6 },
  { width: 4.3, height: 3.5 },
];
const TILE_GAP = 0.28;

/**
 * `groups` has a number for each card, in order. A lower `grade` is a better layout.
 * @param {number[]} groups
 * @param {boolean} isNamed A card with a name needs all its face, or else becomes a tile.
 * @param {number} width
 * @param {number} height
 */
export function arrange(groups, isNamed, width, height) {
  const tries = isNamed
    ? [() => fan(groups, NAMED_FAN, width, height), ...TILES.map((least) => () => tiles(groups, least, width, height))]
    : FANS.map((way) => () => fan(groups, way, width, height));
  for (const [grade, attempt] of tries.entries()) {
    const layout = attempt();
    if (layout) return { ...layout, grade, scrolls: false, isPoor: !isNamed && grade === tries.length - 1 };
  }
  const layout = isNamed ? scrollingTiles(groups, width) : scrollingFan(groups, width);
  return { ...layout, grade: tries.length, scrolls: true, isPoor: true };
}

/** @type {(count: number, rows: number) => number[][]} */
function evenly(count, rows) {
  const across = Math.ceil(count / rows);
  const all = Array.from({ length: count }, (_, at) => at);
  return Array.from({ length: Math.ceil(count / across) }, (_, row) => all.slice(row * across, (row + 1) * across));
}

/**
 * Rows of nearly equal length, which part no group but the last if that can be helped.
 * @type {(groups: number[], rows: number) => number[][]}
 */
function split(groups, rows) {
  const even = Math.ceil(groups.length / rows);
  for (const most of [even, even + 1]) {
    /** @type {number[][]} */
    const lines = [[]];
    groups.forEach((group, at) => {
      const isWhole = group !== groups[at - 1] && group !== groups.at(-1);
      const needed = isWhole ? groups.lastIndexOf(group) - at + 1 : 1;
      const { length } = lines[lines.length - 1];
      if (length && length + needed > most) lines.push([]);
      lines[lines.length - 1].push(at);
    });
    if (lines.length <= rows) return lines;
  }
  return evenly(groups.length, rows);
}

/** The largest cards, and of those the fewest rows. Null if they would be smaller than `least`. */
function fan(groups, { across, down, least }, width, height) {
  /** @type {{ lines: number[][], size: number } | null} */
  let best = null;
  for (let rows = 1; rows <= Math.min(MOST_ROWS, Math.max(1, groups.length)); rows++) {
    const lines = split(groups, rows);
    const span = Math.max(...lines.map((line) => offsets(line, groups, across).at(-1) ?? 0)) + 1;
    const widest = rows > 1 ? Math.max(least, WIDEST_IN_ROWS) : WIDEST;
    const size = Math.min(widest, width / span, height / (HIGH + (lines.length - 1) * down));
    if (size >= least && size > (best?.size ?? 0) * 1.1) best = { lines, size };
  }
  if (!best) return null;
  // What room is left over goes to show more of each card.
  const { lines, size } = best;
  const widths = lines.map((line) => (offsets(line, groups, across).at(-1) ?? 0) + 1);
  const spare = Math.min(...lines.map((line, at) => (width / size - widths[at]) / Math.max(1, line.length - 1)));
  const drop = Math.min(FANS[0].down, (height / size - HIGH) / Math.max(1, lines.length - 1));
  return fanned(lines, groups, size, Math.min(FANS[0].across, across + spare), drop, width, height);
}

/** @type {(line: number[], groups: number[], across: number) => number[]} */
function offsets(line, groups, across) {
  let x = 0;
  return line.map((at, place) => {
    if (place) x += groups[at] === groups[at - 1] ? across : Math.max(APART, across + 0.35);
    return x;
  });
}

function fanned(lines, groups, size, across, down, width, height) {
  const top = Math.max(0, height - size * (HIGH + (lines.length - 1) * down)) / 2;
  const places = lines.flatMap((line, row) => {
    const xs = offsets(line, groups, across);
    const left = (width - ((xs.at(-1) ?? 0) + 1) * size) / 2;
    return xs.map((x) => ({ x: left + x * size, y: top + row * down * size }));
  });
  return { as: "fan", width: size, height: size * HIGH, step: across * size, places };
}

function scrollingFan(groups, width) {
  const { across, down, least } = FANS[FANS.length - 1];
  const inARow = Math.max(1, Math.floor((width / least - 1) / across + 1));
  const lines = evenly(groups.length, Math.ceil(groups.length / inARow));
  return fanned(lines, [], least, across, down, width, 0);
}

/** The roomiest tiles. Null if they would be smaller than `least`. */
function tiles(groups, least, width, height) {
  /** @type {{ lines: number[][], step: number, drop: number, room: number } | null} */
  let best = null;
  for (let rows = 1; rows <= MOST_ROWS; rows++) {
    const lines = evenly(groups.length, rows);
    const step = Math.min(WIDEST, width / (lines[0]?.length ?? 1));
    const drop = Math.min(step * HIGH, height / lines.length);
    const room = Math.min(step / least.width, drop / least.height);
    if (room >= 1 && room > (best?.room ?? 0)) best = { lines, step: Math.min(step, drop * HIGH), drop, room };
  }
  return best && tiled(best.lines, best.step, best.drop, width);
}

function scrollingTiles(groups, width) {
  const least = TILES[TILES.length - 1];
  const across = Math.max(1, Math.floor(width / least.width));
  return tiled(evenly(groups.length, Math.ceil(groups.length / across)), width / across, least.height, width);
}

function tiled(lines, step, drop, width) {
  const places = lines.flatMap((line, row) =>
    line.map((_, at) => ({ x: (width - line.length * step + TILE_GAP) / 2 + at * step, y: row * drop })),
  );
  return { as: "tiles", width: step - TILE_GAP, height: drop - TILE_GAP, step, places };
}
