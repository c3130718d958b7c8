// @ts-check
// The dialogs for files: opening, adding, renaming and deleting them, and going back to an earlier text.

import { h } from "../static/dom.js";
import { addFiles } from "./adding.js";
import { edit, flush, follow, forget, inTurn, isSaved, lookNow, open, openFile, openMain, show } from "./documents.js";
import {
  acting,
  button,
  call,
  counted,
  isBundled,
  isList,
  isText,
  isWorkbook,
  once,
  openDialog,
  shortName,
  studio,
  toast,
} from "./state.js";

const PLAYABLE = /^(extends|overlay|moves)\s*:/m;
const ACCEPTED = ".yaml,.yml,.csv,.tsv,.xlsx,.png,.jpg,.jpeg,.webp,.svg";
const WHY = {
  typed: "as you left it here",
  found: "as the studio found it",
  elsewhere: "from another program",
  deleted: "when it was deleted",
  undone: "what you undid",
  unsaved: "typed, but not saved",
  earlier: "kept by this browser",
};
let deleted = [];

/** A game or a house rule takes the table. A part, a card list or scenarios are only shown. */
export async function choose(name) {
  const { text } = await openFile(name);
  const isPlayable = PLAYABLE.test(text) && !/^part\s*:/m.test(text);
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  openDialog(null);
  await (name !== studio.main && (isPlayable || !studio.main) ? openMain(name) : show(name));
}

async function lookAgain() {
  await lookNow();
  deleted = await call("folder.deleted");
}

export async function askForFile() {
  await lookAgain().catch(() => {});
  openDialog(filesDialog);
}

async function saved(name) {
  await flush();
  if (open.has(name) && !isSaved(open.get(name)))
    throw new Error(`First settle what is not saved in ${shortName(name)}.`);
}

async function remove(name) {
  await saved(name);
  await inTurn(async () => {
    await call("folder.delete", { name });
    forget(name);
    if (name === studio.main) {
      Object.assign(studio, { main: null, check: null });
      studio.table.close();
    }
    if (name === studio.shown || !studio.main) studio.shown = studio.main;
  });
  await lookAgain();
}

async function bringBack(name) {
  await call("folder.bring_back", { name });
  await lookAgain();
}

function renameDialog(name) {
  const onsubmit = once(async ({ target }) => {
    await saved(name);
    await inTurn(async () => follow(await call("variants.rename", { name, to: target.elements.to.value })));
    await askForFile();
  });
  const value = shortName(name).replace(/(\.scenarios)?\.\w+$/i, "");
  return {
    title: `Rename ${shortName(name)}`,
    body: h(
      "form.fields",
      { onsubmit },
      h("label.field", null, "New name", h("input", { name: "to", value, required: true, maxlength: 80, dir: "auto" })),
      h("p.faint", null, "Its scenarios go along, and the files that extend or include it follow."),
      h("button.primary", null, "Rename"),
    ),
  };
}

/** The earlier text, with the lines marked that the file no longer has, and those that it has gained. */
function comparison(rows) {
  const line = ([mark, text]) => h(mark === "+" ? "ins" : mark === "-" ? "del" : "span", null, text || " ");
  return h("pre.comparison", { tabindex: 0, "aria-label": "The earlier text" }, rows.map(line));
}

async function askForVersion(name) {
  await flush();
  const [file, versions] = await Promise.all([openFile(name), call("folder.earlier", { name })]);
  let shown = { time: 0, text: "", lines: [] };
  const look = async (time) => {
    shown = { time, ...(await call("folder.compared", { name, time, now: file.text })) };
    studio.draw();
    const box = document.querySelector(".comparison");
    const first = box?.querySelector("ins, del");
    if (box && first instanceof HTMLElement) box.scrollTop = first.offsetTop - 60;
  };
  const restore = async () => {
    edit(file, shown.text, { label: "going back" });
    await choose(name);
  };
  const when = (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
  const option = ({ time, why }) =>
    h("option", { value: time, selected: time === shown.time }, `${when(time)}, ${WHY[why] ?? why}`);
  if (!versions.length) return toast(`${shortName(name)} has no earlier versions yet.`);
  openDialog(() => ({
    title: `Earlier versions of ${shortName(name)}`,
    body: [
      h(
        "select",
        { "aria-label": "Version", onchange: acting(({ target }) => look(Number(target.value))) },
        versions.map(option),
      ),
      h(
        "p.faint",
        null,
        "Going back brings ",
        h("ins", null, "these lines"),
        " and takes ",
        h("del", null, "these"),
        " away. It can be undone.",
      ),
      comparison(shown.lines),
      button("Go back to it", restore, {
        class: "primary",
        disabled: !shown.time || shown.text === file.text || !file.writable,
      }),
    ],
  }));
  await look(versions[0].time);
  if (shown.text === file.text && versions[1]) await look(versions[1].time);
}

export function filePicker(label) {
  const picked = acting(async ({ target }) => {
    await addFiles([...target.files]);
    target.value = "";
  });
  return h(
    "label.button",
    null,
    label,
    h("input.unseen", { type: "file", multiple: true, accept: ACCEPTED, onchange: picked }),
  );
}

function filesDialog() {
  const { host, files, main } = studio;
  const isOpenable = (name) => isText(name) || isList(name);
  const tool = (label, name, work) => button(label, work, { "aria-label": `${label}: ${name}` });
  const row = (name) =>
    h(
      "li",
      { key: name },
      h(
        "span",
        null,
        isOpenable(name) ? button(name, () => choose(name), { class: "place" }) : name,
        name === main && h("small", null, " on the table"),
      ),
      h(
        "span.joined",
        null,
        isOpenable(name) && !isWorkbook(name) && tool("Earlier", name, () => askForVersion(name)),
        isOpenable(name) && tool("Rename", name, () => openDialog(() => renameDialog(name))),
        tool("Delete", name, () => remove(name)),
      ),
    );
  const gone = (name) =>
    h(
      "li",
      { key: name },
      h("span.faint", null, name),
      tool("Bring back", name, () => bringBack(name)),
    );
  const names = Object.keys(files)
    .filter((name) => !isBundled(name) && !name.startsWith("../"))
    .sort();
  const pictures = names.filter((name) => !isOpenable(name));
  return {
    title: "Files",
    body: [
      h("p.faint", null, `In ${host.folder}`),
      names.length ? h("ul.files", null, names.filter(isOpenable).map(row)) : h("p", null, "There are none yet."),
      pictures.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, counted(pictures.length, "picture")),
          h("ul.files", null, pictures.map(row)),
        ),
      deleted.length > 0 && h("div", null, h("h3", null, "Deleted"), h("ul.files", null, deleted.map(gone))),
      filePicker("Add rule files, card lists or pictures…"),
    ],
  };
}
