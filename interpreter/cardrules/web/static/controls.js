// @ts-check
// What the seat can do: the prompt, and a button for each move and option that has no place on the table.

/** @import { Lifted, Offer, OptionView, Step, Use } from "./types.js" */
/** @import { Targets } from "./targets.js" */
import { cancel, choose, isBusy, namedBy, open, openSet, putDown, unpick } from "./choosing.js";
import { capital, h } from "./dom.js";
import { pictureOf } from "./hand.js";
import { avatar, card, figuresOf, spotName, valueIcon } from "./pieces.js";
import { nameOf, scene, state, zoneOf } from "./state.js";
import { tapProps } from "./targets.js";
import { number, word } from "./words.js";

const MOST_BESIDE_BUTTONS = 5; // more options wait behind their move's button
const MOST_NUMBER_BUTTONS = 14;
let amount = { among: "", at: 0 };

export function prompt() {
  const { draft, lifted, doubt, hint } = state;
  if (doubt) {
    const { label, text } = namedBy(doubt) ?? {};
    return doubt.step.offer.warning ?? word("page-labelled", { label, value: text });
  }
  if (lifted) return whatWith(lifted);
  /** @type {(pick: { arg: any }) => boolean} */
  const isHinted = ({ arg }) => arg === null || Boolean(hint?.picks.includes(arg));
  if (hint && (!draft || (draft.offer.rule === hint.rule && draft.picks.every(isHinted)))) return hint.text;
  return draft?.offer.prompt || scene().prompt;
}

/** @param {Lifted} lifted */
function whatWith({ spot, uses, next, isArmed }) {
  const face = state.faces.get(spot.card?.face);
  if (!spot.card || !face?.acts || !face.text) {
    const card = capital(spot.card ? (face?.label ?? spotName(spot)) : spot.zone.title);
    if (isArmed) return word("page-tap-again", { card, move: uses[0].step.offer.label });
    return uses.length === 1 && next.length === 1 ? next[0].offer.prompt : word("page-what-with", { card });
  }
  const each = figuresOf(spot.card).map(({ label, text }) => word("page-number", { label, number: text }));
  const numbers = each.join(`${word("comma")} `);
  const name = numbers ? word("page-with-numbers", { card: face.label, numbers }) : face.label;
  return word("page-labelled", { label: capital(name), value: face.text });
}

/** @param {Step} step */
const moveName = ({ offer }) => capital(offer.label);

/** @param {Offer} offer */
const countOf = ({ numbers = [] }) => numbers.reduce((sum, [first, last]) => sum + last - first + 1, 0);

/** @type {(runs: [number, number][] | undefined, at: number) => number} */
function numberAt(runs = [], at = 0) {
  const [[first, last], ...rest] = runs;
  return first + at <= last ? first + at : numberAt(rest, at - (last - first + 1));
}

/** @type {(use: Use) => object} */
const choosing = (use) => tapProps([use], () => choose(use));

/** @param {Targets} targets */
export function tray(targets) {
  const { draft, lifted, doubt } = state;
  const close = (onclick) => h("button.close", { onclick, "aria-label": word("page-cancel"), disabled: isBusy() }, "×");
  let contents;
  if (doubt) {
    const confirmed = tapProps([doubt], () => choose(doubt, doubt.spot));
    contents = [h("button.action.confirm", confirmed, moveName(doubt.step)), close(putDown)];
  } else if (lifted) contents = [lifted.uses.map((use) => useButton(use, lifted)), close(putDown)];
  else if (draft && draft.offer.kind !== "none") contents = [choice(draft, targets), close(cancel)];
  else contents = offers(targets);
  return h("div.tray", { role: "toolbar", "aria-label": word("page-moves"), class: !draft && "among" }, contents);
}

/** @type {(use: Use, lifted: Lifted) => any} */
function useButton(use, { spot }) {
  const { rule, several } = use.step.offer;
  const label = several ? word("page-more-to-choose", { move: moveName(use.step) }) : moveName(use.step);
  return h("button.action", { key: rule, ...tapProps([use], () => choose(use, spot)) }, label);
}

/** @param {Targets} targets */
function offers(targets) {
  const steps = targets.fresh.filter(({ offer }) => !offer.quick);
  /** @param {Step} step */
  const offTable = (step) => countOf(step.offer) + targets.left(step).length;
  const isOneChoice =
    ["turn", "race"].includes(scene().mood) && steps.filter(({ offer }) => offer.kind !== "none").length === 1;
  return steps.map((step) => {
    const { rule, kind, silence, warning, several, can_finish } = step.offer;
    if (kind === "none") {
      const props = { key: rule, class: [(silence || warning) && "quiet", warning && "final"] };
      return h("button.action", { ...props, ...choosing({ step }) }, moveName(step));
    }
    if (isOneChoice && (steps.length === 1 || (!several && offTable(step) <= MOST_BESIDE_BUTTONS)))
      return choice(step, targets, steps.length > 1);
    const props = { key: rule, "data-opens": rule, ...tapProps([{ step }], () => open(step)) };
    const label = word("page-more-to-choose", { move: moveName(step) });
    return (offTable(step) > 0 || can_finish) && h("button.action", props, label);
  });
}

/**
 * Beside other moves' buttons, a number says which move it makes.
 * @type {(step: Step, targets: Targets, isAmongOthers?: boolean) => any}
 */
function choice(step, targets, isAmongOthers) {
  const { offer } = step;
  if (countOf(offer) > MOST_NUMBER_BUTTONS) return dial(step);
  const numbers = Array.from({ length: countOf(offer) }, (_, at) => numberAt(offer.numbers, at)).map((arg) => ({
    arg,
    label: isAmongOthers ? `${moveName(step)} ${number(arg)}` : number(arg),
  }));
  const picked = openSet().map(
    (pick) =>
      !pick.spot &&
      pick.option &&
      optionButton(offer, pick.option, { ...tapProps([], () => unpick(pick)), "aria-pressed": true }),
  );
  const left = [...numbers, ...targets.left(step)].map((option) =>
    optionButton(offer, option, choosing({ step, option })),
  );
  const buttons = [...picked, ...left].filter(Boolean);
  const finish = word("page-confirm", { move: moveName(step), count: openSet().length });
  return [
    buttons.length > 0 && h("div.options", { key: offer.rule }, buttons),
    offer.several && h("button.action.confirm", offer.can_finish ? choosing({ step }) : { disabled: true }, finish),
  ];
}

/** @type {(offer: Offer, option: OptionView, props: object) => any} */
function optionButton({ kind, among }, { arg, label, card: view, zone }, props) {
  const look = kind === "value" ? state.kit.values[arg] : undefined;
  const owner = zoneOf(zone)?.seat ?? null;
  const named = among === "id" ? state.faces.get(String(arg)) : undefined;
  const picture = named?.plate && pictureOf(named);
  const icon = picture ? h("img.icon.portrait", { src: picture, alt: "" }) : valueIcon(look);
  const face = view?.face
    ? [card(view), owner !== null && owner !== scene().seat && h("small", null, nameOf(owner))]
    : [kind === "player" ? avatar(label, Number(arg)) : icon, h("bdi", null, label)];
  return h(
    "button.option",
    { key: arg, class: view?.face ? "of-face" : `of-${kind}`, vars: { fill: look?.fill, ink: look?.ink }, ...props },
    face,
  );
}

/**
 * One control for a number, however many there are to choose from.
 * @param {Step} step
 */
function dial(step) {
  const { rule, numbers, prompt, so_far } = step.offer;
  const [among, last] = [JSON.stringify([rule, numbers, scene().stamp]), countOf(step.offer) - 1];
  if (amount.among !== among) amount = { among, at: 0 };
  const turnTo = (at) => {
    amount.at = Math.max(0, Math.min(last, at));
    state.draw();
  };
  const nudge = (by, sign, name) =>
    h("button.nudge", { "data-repeats": true, "aria-label": word(name), onclick: () => turnTo(amount.at + by) }, sign);
  const arg = numberAt(numbers, amount.at);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: amount.at,
    "data-repeats": true,
    "aria-label": prompt,
    "aria-valuetext": number(arg),
    oninput: ({ target }) => turnTo(Number(target.value)),
  });
  return [
    h("div.dial", null, nudge(-1, "−", "page-less"), slider, nudge(1, "+", "page-more")),
    h("button.action.confirm", choosing({ step, option: { arg, label: "" } }), `${capital(so_far)} ${number(arg)}`),
  ];
}
