// @ts-check
// The studio's frame: a header, and two panes with their tabs. A narrow screen shows one pane at a time.

import { byId, h, patch } from "../static/dom.js";
import { addFiles } from "./adding.js";
import { askForFile, choose } from "./files.js";
import { formTab } from "./form.js";
import { askToShare } from "./share.js";
import "./grid.js";
import {
  flush,
  isBusy,
  isSaved,
  isStuck,
  keepLooking,
  lastOpened,
  lookNow,
  open,
  openMain,
  recover,
  step,
} from "./documents.js";
import { nextRedo, nextUndo } from "./history.js";
import { playTab, setUpTable } from "./play.js";
import { playtestTab } from "./playtest.js";
import { bookTab, deckTab, scenariosTab } from "./reading.js";
import { banners, errorCount, find, goTo, placeEditor, rulesTab } from "./rules.js";
import { askToStart } from "./start.js";
import { acting, button, openDialog, shortName, studio, toast } from "./state.js";

const TABS = {
  left: { rules: ["Rules", rulesTab], form: ["House rules", formTab] },
  right: {
    play: ["Play", playTab],
    scenarios: ["Scenarios", scenariosTab],
    book: ["Rule book", bookTab],
    deck: ["Deck", deckTab],
    playtest: ["Playtest", playtestTab],
  },
};
const ALWAYS_DRAWN = ["rules", "play", "playtest"]; // they hold frames and text areas, which must not be made anew
const root = byId("studio");

function header() {
  const { host, main } = studio;
  const files = [...open.values()];
  const isUnsaved = files.some(isStuck) || (studio.warning && !files.every(isSaved));
  const saving = isUnsaved ? "Not saved" : isBusy() ? "Saving…" : "Saved";
  const travel = (sign, verb, edit) =>
    button(sign, () => undo(verb === "Undo"), {
      class: "sign",
      "aria-label": verb,
      title: edit ? `${verb} ${edit.label}` : verb,
      disabled: !edit,
    });
  return h(
    "header",
    null,
    h("span.brand", null, "cardrules ", h("i", null, "studio")),
    main && h("h1", { dir: "auto" }, shortName(main)),
    open.get(main)?.writable && h("span.saving", { class: isUnsaved && "stuck" }, saving),
    h("span.gap"),
    host.back && h("a.back", { href: "#" }, host.back),
    h("span.joined", null, travel("↶", "Undo", nextUndo()), travel("↷", "Redo", nextRedo())),
    button("New", askToStart),
    button("Files", askForFile),
    button("Share", askToShare, { class: "primary", disabled: !main }),
  );
}

/** The change is shown, unless it is to the main file and the form is in sight, which shows it too. */
async function undo(isBack) {
  const at = await step(isBack);
  if (at && studio.main && (studio.tabs.left === "rules" || at.file !== studio.main)) await goTo(at);
}

/** A dialog and a field that is no part of a file keep the browser's own undo. */
const hasOwnUndo = ({ target }) => Boolean(studio.dialog || target.closest?.(".find input, .pane.right input"));

function obey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || root.hidden) return;
  const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  const field = { f: "find", g: "line", h: "replace" }[key];
  const save = () => flush().then(() => isBusy() || toast("Your work is saved as you type."));
  if (key === "s") acting(save)();
  else if ((key === "z" || key === "y") && !hasOwnUndo(event)) acting(undo)(key === "z" && !event.shiftKey);
  else if (field && studio.main && !studio.dialog && !event.target.closest?.(".pane.right")) find(field);
  else return;
  event.preventDefault();
}

/** From a menu, or a phone that is shaken. The browser's own history must never touch a file's text. */
function undoFromMenu(event) {
  if (!event.inputType?.startsWith("history") || !event.target.closest(".code")) return;
  event.preventDefault();
  if (event.target === document.activeElement) acting(undo)(event.inputType === "historyUndo");
}

function tabList(side) {
  const tab = ([name, [label]]) => {
    const onclick = () => {
      Object.assign(studio.tabs, { [side]: name, side });
      studio.draw();
    };
    const count = name === "rules" && errorCount() > 0 && h("b.count", null, errorCount());
    return h(
      "button",
      { key: name, role: "tab", "aria-selected": studio.tabs[side] === name, "aria-controls": `pane-${name}`, onclick },
      label,
      count,
    );
  };
  return h("div.tabs", { key: side, role: "tablist", class: side }, Object.entries(TABS[side]).map(tab));
}

function pane(side) {
  const panel = ([name, [label, content]]) => {
    const hidden = studio.tabs[side] !== name;
    const isDrawn = ALWAYS_DRAWN.includes(name) || (!hidden && studio.main);
    return h(
      "section.panel",
      { key: name, id: `pane-${name}`, role: "tabpanel", "aria-label": label, hidden },
      isDrawn && content(),
    );
  };
  return h("div.pane", { key: side, class: side }, Object.entries(TABS[side]).map(panel));
}

const empty = () =>
  h(
    "div.empty",
    null,
    h("p", null, "No game is open."),
    button("Start something new", askToStart, { class: "primary" }),
    button("Open a file", askForFile),
  );

function dialog(message) {
  const { title, body } = studio.dialog?.() ?? {};
  const close = h("button.close", { "aria-label": "Close", onclick: () => openDialog(null) }, "×");
  const onclose = ({ target }) => !target.open && openDialog(null);
  return h(
    "dialog",
    { "aria-label": title, onclose },
    title && [h("div.top", null, h("h2", null, title), close), h("div.body", { key: title }, body), message],
  );
}

function draw() {
  const message = h("p.toast", { role: "alert" }, studio.toast);
  patch(
    root,
    header(),
    studio.warning && h("p.warning", { role: "alert" }, studio.warning),
    banners(),
    h(
      "main",
      { class: `on-${studio.tabs.side}`, hidden: !studio.main },
      h("nav", null, tabList("left"), tabList("right")),
      pane("left"),
      pane("right"),
    ),
    !studio.main && empty(),
    dialog(message),
    !studio.dialog && message,
  );
  placeEditor(root.querySelector(".editor-slot"));
  const [box] = root.getElementsByTagName("dialog");
  if (Boolean(studio.dialog) !== box.open) box.open ? box.close() : box.showModal();
  if (!root.hidden) document.title = `${studio.main ? `${shortName(studio.main)} – ` : ""}cardrules studio`;
}

/** With no `first` file, it opens the one that was open last, or else the `fallback`. */
export async function openStudio(host, first, fallback) {
  Object.assign(studio, { host, draw, go: acting(goTo) });
  root.hidden = false;
  draw();
  setUpTable(root.querySelector(".table-slot"));
  root.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  root.ondrop = acting((event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    return addFiles([...event.dataTransfer.files]);
  });
  addEventListener("keydown", obey);
  root.addEventListener("beforeinput", undoFromMenu);
  await acting(async () => {
    await lookNow();
    await recover();
    const last = lastOpened();
    const name = first ?? (last && (last in studio.files || last.includes(":")) ? last : fallback);
    if (name) await (/\.scenarios\.ya?ml$/i.test(name) ? openBeside(name) : openMain(name));
    else await (Object.keys(studio.files).some((each) => /\.ya?ml$/i.test(each)) ? askForFile() : askToStart());
  })();
  keepLooking();
}

async function openBeside(scenarios) {
  await openMain(scenarios.replace(/\.scenarios(?=\.\w+$)/i, ""));
  await choose(scenarios);
}
