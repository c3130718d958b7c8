// Plays frames in order. Where an event has a pause, the table is shown as it stood just before that event.

import { interrupt, speak, toast } from "./announce.js";
import { cancel, hearStep, reviewDraft } from "./choosing.js";
import { prompt } from "./controls.js";
import { celebrate, planFlights } from "./motion.js";
import { laidOpen, partway } from "./partway.js";
import { moveKind, mySeat, state } from "./state.js";
import { steady } from "./taps.js";
import { word } from "./words.js";

const NEWS_KEPT = 200;
const MOST_BEHIND = 12;
const CALL_SHOWN = 1800;
const SHEET_STEADY = 600;
const queue = [];
let playing = false;
let skipPause = () => {};

/** Says whether the frame was about the game and needs nothing more. */
export function hearOfGame(frame) {
  if (frame.type === "game") stage(frame);
  else if (frame.type === "step") hearStep(frame);
  else if (frame.type === "hint") showHint(frame);
  else if (frame.type === "taken-back") toast(word("page-taken-back"));
  else if (frame.type === "refused" || frame.type === "late") {
    toast(frame.text ?? word("page-too-late"));
    if (state.draft?.awaits) cancel();
  } else {
    if (frame.type === "table" && state.sheet?.isAwaited && !isAwaited(frame)) skipPause();
    if (frame.started === false) clearStage();
    return false;
  }
  return true;
}

function showHint(hint) {
  if (hint.stamp !== state.frame?.stamp) return;
  state.hint = hint;
  cancel();
  speak(prompt());
}

function stage(frame) {
  if (frame.news) queue.length = 0;
  queue.push(frame);
  if (isHurried()) skipPause();
  if (!playing) playAll();
}

function clearStage() {
  queue.length = 0;
  state.frame = null;
  skipPause();
}

const isHurried = () =>
  queue.some((frame) => frame.news) ||
  (!state.sheet?.isAwaited && (queue.length > MOST_BEHIND || queue.some((frame) => frame.race)));

/** A player reads for as long as the table waits for them, and an onlooker for as long as it waits for anyone. */
const isAwaited = ({ reading, mine }) => reading.some((seat) => !mine.length || mine.includes(seat));

async function playAll() {
  playing = true;
  try {
    while (queue.length) await play(queue.shift());
  } finally {
    playing = false;
  }
}

async function play(frame) {
  const before = state.frame;
  let scene = [];
  if (frame.news) Object.assign(state, { news: frame.news, draft: null, torn: null, isSheetFolded: false });
  for (const event of frame.events) {
    if (event.pause) {
      show(partway(frame, scene), scene);
      scene = [];
      await (event.type === "round-starts" && frame.sheet ? readSheet(frame, event.pause) : pause(event.pause));
      if (!state.frame || queue[0]?.news) return;
    }
    scene.push(event);
  }
  const isNewOpening = frame.opening !== before?.opening || Boolean(frame.news);
  if (isNewOpening) state.shownAt = performance.now();
  const news = show(frame.view.over ? laidOpen(frame, frame.sheet) : frame, before ? scene : dealOf(frame.view));
  if (frame.must_move && (isNewOpening || !before.must_move)) {
    if (frame.race) interrupt([...news.slice(-1), prompt()].join(" "));
    else speak(prompt());
  }
  if (frame.view.over && !before?.view.over) {
    steady(SHEET_STEADY);
    if (frame.view.winners.includes(mySeat())) celebrate();
  }
}

/** A page that has just come has no events, so its cards are dealt to it for show. */
function dealOf({ zones }) {
  const held = zones.filter((zone) => zone.owner !== null);
  return held.map((zone) => ({ type: "cards", minor: true, from: {}, to: zone, count: zone.count, cards: zone.cards }));
}

function pause(seconds) {
  if (isHurried() || (document.hidden && seconds < Infinity)) return;
  return new Promise((resolve) => {
    skipPause = resolve;
    if (seconds < Infinity) setTimeout(resolve, seconds * 1000);
  });
}

async function readSheet({ sheet, view }, seconds) {
  const goOn = () => (state.send({ type: "ready", round: view.round }), skipPause());
  state.sheet = { ...sheet, goOn, isAwaited: isAwaited(state.roster) };
  Object.assign(state, { frame: laidOpen(state.frame, sheet), shown: [] });
  steady(SHEET_STEADY);
  state.draw();
  await pause(state.sheet.isAwaited ? Infinity : seconds);
  Object.assign(state, { sheet: null, isSheetFolded: false });
}

const smallOffers = (frame) => JSON.stringify(frame?.offers.filter(({ rule }) => !moveKind(rule).big));

function show(frame, events) {
  const fly = planFlights(events, frame.race);
  const news = events.filter((event) => !event.minor).map((event) => event.text);
  const haveOffersChanged = smallOffers(frame) !== smallOffers(state.frame);
  if (haveOffersChanged && !frame.race) steady();
  if (haveOffersChanged || frame.stamp !== state.frame?.stamp) state.hint = null;
  state.news = [...state.news, ...news].slice(-NEWS_KEPT);
  state.frame = frame;
  state.shown = frame.isPartway && events.at(-1)?.type === "show" ? events.at(-1).cards : [];
  if (frame.race) state.calls.clear();
  events.forEach(callOut);
  reviewDraft(haveOffersChanged);
  state.draw();
  fly();
  news.forEach(speak);
  return news;
}

function callOut({ type, name, seat }) {
  const kind = type === "move" && state.kit.moves.find((move) => move.big && move.word === name);
  if (!kind) return;
  const call = { label: kind.label };
  state.calls.set(seat, call);
  setTimeout(() => state.calls.get(seat) === call && state.calls.delete(seat) && state.draw(), CALL_SHOWN);
}
