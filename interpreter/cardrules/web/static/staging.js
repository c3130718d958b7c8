// Plays frames in order. Where an event has a pause, the table is shown as it stood just before that event.

import { interrupt, speak } from "./announce.js";
import { prompt } from "./controls.js";
import { celebrate, planFlights } from "./motion.js";
import { mySeat, seesAll, state, zoneAt } from "./state.js";

const NEWS_KEPT = 200;
const MOST_BEHIND = 12;
const CALL_SHOWN = 1800;
const CARDS_SHOWN = 3000;
const queue = [];
let playing = false;
let skipPause = () => {};

export function stage(frame) {
  if (frame.news) queue.length = 0;
  queue.push(frame);
  if (isHurried()) skipPause();
  if (!playing) playAll();
}

export function clearStage() {
  queue.length = 0;
  state.frame = null;
  skipPause();
}

export const endPause = () => skipPause();
const isHurried = () => queue.length > MOST_BEHIND || queue.some((frame) => frame.race || frame.news);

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
  if (frame.news) [state.news, state.pick] = [frame.news, null];
  for (const event of frame.events) {
    if (event.pause) {
      show(partway(scene), scene);
      scene = [];
      await pause(event.pause);
      if (!state.frame) return;
    }
    scene.push(event);
  }
  const isNewOpening = frame.opening !== before?.opening || Boolean(frame.news);
  if (isNewOpening) state.shownAt = performance.now();
  const news = show(frame, before ? scene : dealOf(frame.view));
  if (frame.must_move && (isNewOpening || !before.must_move)) {
    if (frame.race) interrupt([...news.slice(-1), prompt()].join(" "));
    else speak(prompt());
  }
  if (frame.view.over && !before?.view.over && frame.view.winners.includes(mySeat())) celebrate();
}

/** A page that has just come has no events, so its cards are dealt to it for show. */
function dealOf({ zones }) {
  const held = zones.filter((zone) => zone.owner !== null);
  return held.map((zone) => ({ type: "cards", minor: true, from: {}, to: zone, count: zone.count, cards: zone.cards }));
}

function pause(seconds) {
  if (isHurried() || document.hidden) return;
  return new Promise((resolve) => setTimeout((skipPause = resolve), seconds * 1000));
}

function show(frame, events) {
  const fly = planFlights(events, frame.race);
  const news = events.filter((event) => !event.minor).map((event) => event.text);
  state.news = [...state.news, ...news].slice(-NEWS_KEPT);
  state.frame = frame;
  state.shown = null;
  if (frame.race) state.calls.clear();
  if (!frame.isPartway) state.roundScores = null;
  events.forEach(notice);
  if (state.pick && !frame.moves.some((move) => state.pick.among.has(move.text))) state.pick = null;
  state.draw();
  fly();
  news.forEach(speak);
  return news;
}

function notice(event) {
  if (event.type === "show") showCards(event);
  if (event.type === "round-ends") state.roundScores = { headline: event.text, points: new Map() };
  if (event.type === "round-starts" || event.type === "game-ends") state.roundScores = null;
  if (event.type === "score")
    state.roundScores?.points.set(event.seat, (state.roundScores.points.get(event.seat) ?? 0) + event.points);
  const kind = event.type === "move" && state.kit.moves.find((move) => move.big && move.word === event.name);
  if (kind) callOut(event.seat, kind.label);
}

function showCards(event) {
  state.shown = event;
  setTimeout(
    () => state.shown === event && !state.frame?.isPartway && ((state.shown = null), state.draw()),
    CARDS_SHOWN,
  );
}

function callOut(seat, label) {
  const call = { label };
  state.calls.set(seat, call);
  setTimeout(() => state.calls.get(seat) === call && state.calls.delete(seat) && state.draw(), CALL_SHOWN);
}

/** The frame on show, moved on by some events, with nothing to do in it. */
function partway(events) {
  const view = structuredClone(state.frame.view);
  for (const event of events) {
    if (event.type === "score") view.scores[event.seat] = event.score;
    if (event.type === "cards") transfer(view, event);
  }
  return {
    ...state.frame,
    view: { ...view, waiting_for: [] },
    moves: [],
    pressed: [],
    must_move: false,
    race: null,
    isPartway: true,
  };
}

function transfer(view, { from, to, cards, count, under }) {
  const [source, target] = [from, to].map(({ name, owner }) => zoneAt(name, owner, view));
  source.count = Math.max(0, source.count - count);
  target.count += count;
  for (const card of cards) {
    if (source.cards.includes(card)) source.cards.splice(source.cards.lastIndexOf(card), 1);
  }
  const kind = state.kit.zones.find((zone) => zone.name === to.name);
  if (seesAll(kind, to.owner)) target.cards = under ? [...cards, ...target.cards] : [...target.cards, ...cards];
  else if (kind.visible === "top" && !under) target.cards = cards.slice(-1);
}
