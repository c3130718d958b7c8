// The dialogs for files: opening and adding them, going back to an earlier text, and sending a game away.

import { h } from "../static/dom.js";
import { download, fromBase64, toBase64 } from "./bytes.js";
import { acting, button, call, counted, isBundled, openDialog, shortName, stemOf, studio, toast } from "./state.js";
import { earlier, edit, flush, forget, keepVersion, lookNow, open, openFile, openMain, show } from "./work.js";

const UPLOAD_BYTES = 10_000_000;
const isText = (name) => /\.(ya?ml|[ct]sv)$/i.test(name);
const PLAYABLE = /^(extends|overlay|moves)\s*:/m;
let link = "";

/** A game or a house rule takes the table. A part, a card list or scenarios are only shown. */
export async function choose(name) {
  const { text } = await openFile(name);
  const isPlayable = PLAYABLE.test(text) && !/^part\s*:/m.test(text);
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  openDialog(null);
  await (name !== studio.main && (isPlayable || !studio.main) ? openMain(name) : show(name));
}

/** Where the rules miss a file of this name, or hold one already, or else beside them. */
function placeFor(name, folder) {
  const { missing = [], files = [], pictures = [] } = studio.check ?? {};
  const named = [...missing, ...files, ...pictures].filter((each) => !isBundled(each) && each.startsWith(folder) && !each.startsWith("../"));
  return named.find((each) => shortName(each).toLowerCase() === name.toLowerCase()) ?? folder + name;
}

export async function addFiles(files) {
  const folder = studio.main && !isBundled(studio.main) ? studio.main.slice(0, studio.main.lastIndexOf("/") + 1) : "";
  const added = [];
  const rank = ({ name }) => (/\.ya?ml$/i.test(name) ? 0 : isText(name) ? 1 : 2);
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (file.size > UPLOAD_BYTES) throw new Error(`${file.name} is larger than ${UPLOAD_BYTES.toLocaleString("en")} bytes.`);
    const upload = { name: placeFor(file.name, folder), data: toBase64(await file.arrayBuffer()) };
    if (!(await call("folder.upload", upload))) {
      if (!confirm(`There is another ${file.name} already. Replace it?`)) continue;
      if (isText(file.name)) await openFile(upload.name).catch(() => {}); // so that its old text is kept
      await call("folder.upload", { ...upload, replace: true });
    }
    added.push(upload.name);
    if (isText(file.name)) await lookNow(); // it may name the files that follow
  }
  await lookNow();
  if (added.length) toast(`Added ${added.map(shortName).join(", ")}.`);
  const rules = added.filter((name) => /(?<!\.scenarios)\.ya?ml$/i.test(name));
  if (rules.length === 1 || (rules.length && !studio.main)) await choose(rules[0]);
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

export function askToShare() {
  link = "";
  openDialog(shareDialog);
}

function shareDialog() {
  const { host, main, check } = studio;
  const way = (label, says, work, more) => h("li", null, button(label, async () => (await flush(), work()), more), h("span", null, says));
  const asPage = async () => download(`${stemOf(main)}.html`, await host.published());
  const asFiles = () => call("tabs.archive").then(({ name, data }) => download(name, fromBase64(data)));
  const asLink = async () => {
    link = await host.toLink(await call("tabs.files"));
    await navigator.clipboard?.writeText(link).then(() => toast("The link is copied."), () => {});
  };
  const reach = location.protocol === "file:" ? " This page is a file, so the link works on this computer only." : "";
  return {
    title: "Share",
    body: [
      h(
        "ul.shares",
        null,
        way("Download the game", "One HTML file. Anyone can play it in a browser, and open its rules.", asPage, { class: "primary", disabled: !check?.sound }),
        way("Download the files", "The rules, with their scenarios, card lists and pictures.", asFiles),
        host.toLink && way("Copy a link", `The rules travel in the link itself, and open in this studio.${reach}`, asLink),
      ),
      link && h("input.link", { value: link, readonly: true, "aria-label": "The link", onfocus: ({ target }) => target.select() }),
    ],
  };
}
