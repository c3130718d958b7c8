// The dialogs for files: opening and adding them, going back to an earlier text, and sending a game away.

import { h } from "../static/dom.js";
import { addFiles } from "./adding.js";
import { acting, button, call, counted, isBundled, isText, openDialog, shortName, stemOf, studio, toast } from "./state.js";
import { earlier, edit, flush, forget, keepVersion, lookNow, open, openFile, openMain, show } from "./documents.js";

const PLAYABLE = /^(extends|overlay|moves)\s*:/m;

/** A game or a house rule takes the table. A part, a card list or scenarios are only shown. */
export async function choose(name) {
  const { text } = await openFile(name);
  const isPlayable = PLAYABLE.test(text) && !/^part\s*:/m.test(text);
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  openDialog(null);
  await (name !== studio.main && (isPlayable || !studio.main) ? openMain(name) : show(name));
}

async function remove(name) {
  if (!confirm(`Delete ${name} from this browser?`)) return;
  await studio.host.remove(name);
  forget(name);
  if (name === studio.main) Object.assign(studio, { main: null, check: null }), studio.table.close();
  if (name === studio.shown || !studio.main) studio.shown = studio.main;
  await lookNow();
}

function versions(file) {
  const restore = (text) => {
    keepVersion(file.name, file.text, "before you went back");
    edit(file, text);
    openDialog(null);
  };
  const row = ({ text, why, time }) =>
    h("li", null, h("span", null, `${new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}, ${why}`), button("Go back to it", () => restore(text)));
  const kept = file?.writable ? earlier(file.name).filter(({ text }) => text !== file.text) : [];
  return kept.length > 0 && [h("h3", null, `Earlier versions of ${shortName(file.name)}`), h("ul.files", null, kept.map(row))];
}

export function filesDialog() {
  const { host, files, main } = studio;
  const row = (name) =>
    h(
      "li",
      { key: name },
      isText(name) ? button(name, () => choose(name), { class: "place" }) : h("span", null, name),
      name === main && h("small", null, "on the table"),
      host.remove && button("Delete", () => remove(name), { "aria-label": `Delete ${name}` }),
    );
  const names = Object.keys(files).filter((name) => !isBundled(name)).sort();
  const pictures = names.filter((name) => !isText(name));
  const picked = acting(async ({ target }) => (await addFiles([...target.files]), (target.value = "")));
  return {
    title: "Files",
    body: [
      h("p.faint", null, `In ${host.folder}`),
      names.length ? h("ul.files", null, names.filter(isText).map(row)) : h("p", null, "There are none yet."),
      pictures.length > 0 && h("details", null, h("summary", null, counted(pictures.length, "picture")), h("ul.files", null, pictures.map(row))),
      h("label.button", null, "Add rule files, card lists or pictures…", h("input.unseen", { type: "file", multiple: true, accept: ".yaml,.yml,.csv,.tsv,.png,.jpg,.jpeg,.webp,.svg", onchange: picked })),
      versions(open.get(studio.shown)),
    ],
  };
}
