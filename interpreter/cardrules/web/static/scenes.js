// @ts-check
// Shows each scene as it comes, with the motion, sound and speech of the events that led to it.

/** @import { Event, Frame, HintFrame, Scene, SceneFrame } from "./types.js" */
import { chime, interrupt, speak, toast } from "./announce.js";
import { cancel, hearOffer, reviewDraft } from "./choosing.js";
import { capital } from "./dom.js";
import { celebrate, planFlights } from "./motion.js";
import { signed } from "./pieces.js";
import { scene, state } from "./state.js";
import { steady } from "./taps.js";
import { word } from "./words.js";

const STORY_KEPT = 200;
const [CALL_SHOWN, POINTS_SHOWN] = [1800, 3000];
const LONGEST_REASON = 28; // letters in a bubble, which must not hide the cards; the news has the rest
const SHEET_STEADY = 600;
let haveOthersMoved = false; // since the reader's last turn

/**
 * Says whether the frame was about the game and needs nothing more.
 * @param {Frame} frame
 */
export function hearOfGame(frame) {
  if (frame.type === "scene") show(frame);
  else if (frame.type === "offer") hearOffer(frame);
  else if (frame.type === "hint") showHint(frame);
  else if (frame.type === "refused" || frame.type === "late" || frame.type === "taken-back") {
    toast(frame.text);
    if (state.draft?.awaits) cancel();
  } else return false;
  return true;
}

/** @param {HintFrame} hint */
function showHint(hint) {
  if (hint.stamp !== state.scene?.stamp) return;
  state.hint = hint;
  cancel();
  speak(hint.text);
}

/** @param {Scene | null} scene */
const slowOffers = (scene) => JSON.stringify(scene?.offers.filter(({ quick }) => !quick));

/** @param {SceneFrame} frame */
function show({ scene, events, history }) {
  const before = state.scene;
  const fly = planFlights(before ? events : dealOf(scene), scene.mood === "race");
  const told = events.filter(({ minor }) => !minor).map(({ text }) => text);
  const isNewOpening = scene.opening !== before?.opening || scene.mood !== before.mood || Boolean(history);
  const haveOffersChanged = slowOffers(scene) !== slowOffers(before);
  if (history) state.draft = state.lifted = state.doubt = null;
  if (isNewOpening) state.shownAt = performance.now();
  if (scene.sheet && !before?.sheet) steady(SHEET_STEADY);
  else if (haveOffersChanged && scene.mood !== "race") steady();
  if (haveOffersChanged || scene.stamp !== before?.stamp) state.hint = null;
  if (!scene.sheet) state.isSheetFolded = false;
  if (isNewOpening && scene.mood === "race") state.bubbles.clear();
  state.story = [...(history ?? state.story), ...told].slice(-STORY_KEPT);
  state.scene = scene;
  if (scene.sheet) state.bubbles.clear();
  else raiseBubbles(events);
  reviewDraft(haveOffersChanged);
  state.draw();
  fly();
  told.forEach(speak);
  haveOthersMoved ||= events.some(({ type, seat }) => type === "move" && seat !== scene.seat);
  if (isNewOpening) callToAct(scene, told);
  if (scene.over && before && !before.over && scene.sheet?.winners.includes(scene.seat ?? -1)) celebrate();
}

/** @type {(scene: Scene, told: string[]) => void} */
function callToAct({ mood, prompt, reminder, seat }, told) {
  if (seat === null) return;
  if (mood === "race") {
    interrupt([...told.slice(-1), prompt].join(" "));
    chime("race");
  } else if (mood === "turn") {
    speak(`${prompt} ${reminder}`);
    if (haveOthersMoved) chime("turn");
    haveOthersMoved = false;
  }
}

/**
 * A page that has just come has no events, so its cards are dealt to it for show.
 * @param {Scene} scene
 */
const dealOf = ({ zones }) =>
  zones.filter(({ owner }) => owner !== null).map(({ key, cards }) => ({ target: key, cards }));

/** @param {Event[]} events */
function raiseBubbles(events) {
  const raised = new Map();
  for (const { seat, call, points, reason } of events) {
    if (seat === undefined || !(call || points)) continue;
    const why = reason && reason.length <= LONGEST_REASON ? reason : "";
    const gain = [signed(points ?? 0), why].filter(Boolean).join(/^\p{N}/u.test(why) ? " · " : " ");
    const line = call ? word("page-call", { move: capital(call) }) : gain;
    raised.set(seat, { lines: [...(raised.get(seat)?.lines ?? []), line], isCall: Boolean(call) });
  }
  // What everyone scores together is shown once.
  const { seats, seat: reader } = scene();
  const isShared =
    raised.size === seats.length && new Set([...raised.values()].map(({ lines }) => `${lines}`)).size === 1;
  for (const [seat, { lines, isCall }] of raised) {
    if (isShared && !isCall && seat !== (reader ?? 0)) continue;
    const bubble = { text: lines.slice(-2).join("\n"), isCall };
    const burst = () => state.bubbles.get(seat) === bubble && state.bubbles.delete(seat) && state.draw();
    state.bubbles.set(seat, bubble);
    setTimeout(burst, isCall ? CALL_SHOWN : POINTS_SHOWN);
  }
}
