// What the seat can do: the prompt, and a button for each move and option that has no place on the table.

import { cancel, choose, isBusy, isInDoubt, open, openSet, unpick } from "./choosing.js";
import { capital, h } from "./dom.js";
import { avatar, card, valueIcon, zoneTitle } from "./pieces.js";
import { isolated, moveKind, mySeat, nameOf, state } from "./state.js";
import { tapProps } from "./targets.js";
import { listed, number, word } from "./words.js";

const MOST_BESIDE_BUTTONS = 5; // more options wait behind their move's button
const MOST_NUMBER_BUTTONS = 5;
let amount = { among: "", at: 0 };

export function prompt() {
  const { frame, draft, torn, hint, roster } = state;
  const { view, pressed, fault } = frame;
  if (fault) return word("page-stopped");
  if (view.over) return word("game-is-over");
  if (torn) {
    const face = state.cards.get(torn.spot.card);
    const name = capital(face ? withNumbers(face) : zoneTitle(torn.spot.zone));
    if (face?.acts && face.text) return word("page-labelled", { label: name, value: face.text });
    return word("page-what-with", { card: name });
  }
  if (hint && followsHint()) return hint.text ? word("page-try", { move: hint.text }) : word("page-try-nothing");
  if (draft?.step.kind) return draft.step.prompt;
  if (isInDoubt()) return word("page-ends-game", { move: moveName(draft.step) });
  if (pressed.length) return word("page-moment");
  if (frame.must_move || frame.offers.some(({ rule }) => !moveKind(rule).big)) return frame.prompt;
  if (frame.race) return frame.race_prompt;
  const others = (roster.reading.length ? roster.reading : view.waiting_for).filter((seat) => seat !== mySeat());
  return others.length ? word("page-waiting", { players: listed(others.map(nameOf).map(isolated)) }) : "";
}

function withNumbers({ label, numbers }) {
  const each = numbers.map(([name, count]) => word("page-number", { label: name, number: count }));
  return each.length ? word("page-with-numbers", { card: label, numbers: each.join(`${word("comma")} `) }) : label;
}

/** Whether all that has been chosen so far is part of the hinted move. */
function followsHint() {
  const { draft, hint } = state;
  if (!draft) return true;
  const isHinted = ({ arg }) => arg === null || hint.args.flat().includes(arg);
  return draft.step.rule === hint.rule && !isInDoubt() && draft.picks.every(isHinted);
}

const moveName = ({ rule }) => capital(moveKind(rule).label);
const countOf = (runs) => runs.reduce((sum, [first, last]) => sum + last - first + 1, 0);

function numberAt(runs, at) {
  const [[first, last], ...rest] = runs;
  return first + at <= last ? first + at : numberAt(rest, at - (last - first + 1));
}

export function tray(targets) {
  const { draft, torn } = state;
  const close = h("button.close", { onclick: cancel, "aria-label": word("page-cancel"), disabled: isBusy() }, "×");
  const contents = torn
    ? [torn.uses.map(useButton), close]
    : draft?.step.kind
      ? [choice(draft.step, targets), close]
      : isInDoubt()
        ? [h("button.action.confirm", tapProps([draft], () => choose(draft.step)), moveName(draft.step)), close]
        : offers(targets);
  return h("div.tray", { role: "toolbar", "aria-label": word("page-moves"), class: !draft && "among" }, contents);
}

function useButton({ step, option }) {
  const { spot } = state.torn;
  const label = step.several ? word("page-more-to-choose", { move: moveName(step) }) : moveName(step);
  const use = () => choose(step, option, step.kind === "card" ? spot : undefined);
  return h("button.action", { key: step.rule, ...tapProps([{ step, option }], use) }, label);
}

function offers(targets) {
  const { offers: all, must_move } = state.frame;
  const small = all.filter(({ rule }) => !moveKind(rule).big);
  const offTable = (step) => (step.numbers ? countOf(step.numbers) : targets.left(step).length);
  const choosy = small.filter(({ kind }) => kind);
  const isShown = (step) =>
    must_move &&
    choosy.length === 1 &&
    (small.length === 1 || (!step.several && offTable(step) <= MOST_BESIDE_BUTTONS));
  return small.map((step) => {
    if (!step.kind) {
      const { silence, final } = moveKind(step.rule);
      const props = { key: step.rule, class: [(silence || final) && "quiet", final && "final"] };
      return h("button.action", { ...props, ...tapProps([{ step }], () => (final ? open : choose)(step)) }, moveName(step));
    }
    if (isShown(step)) return choice(step, targets, small.length > 1);
    const props = { key: step.rule, "data-opens": step.rule, ...tapProps([{ step }], () => open(step)) };
    return (
      (offTable(step) > 0 || step.can_finish) &&
      h("button.action", props, word("page-more-to-choose", { move: moveName(step) }))
    );
  });
}

/** Beside other moves' buttons, a number says which move it makes. */
function choice(step, targets, isAmongOthers) {
  if (step.numbers && countOf(step.numbers) > MOST_NUMBER_BUTTONS) return dial(step);
  const label = (arg) => (isAmongOthers ? `${moveName(step)} ${number(arg)}` : number(arg));
  const numbers = Array.from({ length: countOf(step.numbers ?? []) }, (_, at) => numberAt(step.numbers, at));
  const picked = openSet().filter(({ spot }) => !spot);
  const buttons = [
    ...picked.map((pick) =>
      optionButton(step, pick.option, { ...tapProps([], () => unpick(pick)), "aria-pressed": true }),
    ),
    ...[...numbers.map((arg) => ({ arg, label: label(arg) })), ...targets.left(step)].map((option) =>
      optionButton(
        step,
        option,
        tapProps([{ step, option }], () => choose(step, option)),
      ),
    ),
  ];
  return [buttons.length > 0 && h("div.options", { key: step.rule }, buttons), step.several && confirm(step)];
}

function confirm(step) {
  const label = word("page-confirm", { move: moveName(step), count: openSet().length });
  const tap = step.can_finish ? tapProps([{ step }], () => choose(step)) : { disabled: true };
  return h("button.action.confirm", tap, label);
}

function optionButton({ kind }, { arg, label, card: id, zone }, props) {
  const look = kind === "value" ? state.kit.values[arg] : null;
  const whose = id && zone?.owner != null && zone.owner !== mySeat() && h("small", null, nameOf(zone.owner));
  const face = id
    ? [card(id), whose]
    : [kind === "player" ? avatar(label, arg) : valueIcon(look), h("bdi", null, label)];
  return h(
    "button.option",
    { key: arg, class: id ? "of-face" : `of-${kind}`, vars: { fill: look?.fill, ink: look?.ink }, ...props },
    face,
  );
}

/** One control for a number, however many there are to choose from. */
function dial(step) {
  const [among, last] = [JSON.stringify([step.rule, step.numbers, state.frame.stamp]), countOf(step.numbers) - 1];
  if (amount.among !== among) amount = { among, at: 0 };
  const turnTo = (at) => ((amount.at = Math.max(0, Math.min(last, at))), state.draw());
  const nudge = (by, sign, name) =>
    h("button.nudge", { "data-repeats": true, "aria-label": word(name), onclick: () => turnTo(amount.at + by) }, sign);
  const option = { arg: numberAt(step.numbers, amount.at) };
  const slider = { type: "range", min: 0, max: last, value: amount.at, "data-repeats": true };
  return [
    h(
      "div.dial",
      null,
      nudge(-1, "−", "page-less"),
      h("input", {
        ...slider,
        "aria-label": step.prompt,
        "aria-valuetext": number(option.arg),
        oninput: ({ target }) => turnTo(Number(target.value)),
      }),
      nudge(1, "+", "page-more"),
    ),
    h(
      "button.action.confirm",
      tapProps([{ step, option }], () => choose(step, option)),
      `${capital(step.so_far)} ${number(option.arg)}`,
    ),
  ];
}
