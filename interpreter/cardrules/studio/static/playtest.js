// Bots play many games, away from the editor, and the report of `cardrules simulate` shows what came of it.

import { h } from "../static/dom.js";
import { download } from "./bytes.js";
import { button, counted, stemOf, studio } from "./state.js";
import { flush } from "./documents.js";

const asked = { games: 200, players: null, thorough: false };
let [job, step, result] = [null, null, null];

async function run(event) {
  event.preventDefault();
  await flush().catch(() => {});
  const { main, check } = studio;
  const finish = (said) => {
    result = { ...said, main, texts: textsOf(check) };
    studio.cardFigures = result.cards ?? null;
  };
  const mine = (job = studio.host.playtest({ name: main, ...asked }, (line) => {
    const said = JSON.parse(line);
    if (mine === job) "done" in said ? (step = said) : finish(said);
    studio.draw();
  }));
  step = result = studio.cardFigures = null;
  studio.draw();
  const error = await mine.finished.then(() => "The playtest stopped before it was done.", ({ message }) => message);
  if (mine !== job) return;
  if (!result) finish({ error });
  job = null;
  studio.draw();
}

const textsOf = ({ files }) => JSON.stringify(files.map((name) => (name.includes(":") ? name : studio.files[name])));

function form() {
  const number = (label, name, more) =>
    h("label.check", null, label, h("input", { type: "number", value: asked[name] ?? "", oninput: ({ target }) => (asked[name] = Number(target.value) || null), ...more }));
  const thorough = h("input", { type: "checkbox", checked: asked.thorough, onchange: ({ target }) => (asked.thorough = target.checked) });
  return h(
    "form.tools",
    { onsubmit: run },
    number("Games", "games", { min: 1, max: 100_000, required: true }),
    number("Players", "players", { min: 1, placeholder: "usual" }),
    job ? button("Stop", () => (job.stop(), (job = null)), { key: "stop" }) : h("button.primary", { disabled: !studio.check?.sound }, "Run"),
    h("label.check", null, thorough, "Also test tactics and skill"),
    h("span.gap"),
    result?.report && button("Download", () => download(`${stemOf(result.main)}-playtest.html`, result.report)),
  );
}

function body() {
  if (job) {
    const count = step && (step.learning ? `${step.done} %` : `${step.done.toLocaleString("en")} of ${counted(step.due, "game")}`);
    const text = step ? `${step.title}: ${count}` : "Starting…";
    return h("div.scrolling.working", null, h("p", null, text), h("progress", { key: !step, ...(step && { value: step.done / step.due }) }));
  }
  if (result?.main !== studio.main)
    return h("div.scrolling", null, h("p.faint", null, "Bots play your game many times, to show whether the seats are fair, how long it lasts, which rules matter and which card is too strong."));
  if (result.error) return h("pre.note.cut", { role: "alert" }, result.error);
  return [
    studio.check && result.texts !== textsOf(studio.check) && h("p.note", null, "The rules have changed since this playtest."),
    result.faults.map(({ message, games, at }) =>
      h("p.note.cut", null, `In ${counted(games, "game")}: ${message} `, button(`line ${at.line}`, () => studio.go(at), { class: "place" })),
    ),
    h("iframe.report", { title: "The playtest's report", sandbox: "", srcdoc: result.report }),
  ];
}

export const playtestTab = () => [form(), body()];
