// @ts-check
// Files that are dropped on the page, or picked from the computer.

import { toBase64 } from "./bytes.js";
import { lookNow, openMain, rewrite, show } from "./documents.js";
import { choose } from "./files.js";
import { isStarting, ownMain } from "./start.js";
import { call, isBundled, isList, isText, openDialog, shortName, studio, toast } from "./state.js";

const UPLOAD_BYTES = 10_000_000;
const ONLY_SHOWN = "A card's text does nothing by itself: to make a card act, press Add a rule.";

/** Where the rules miss a file of this name, or hold one already, or else beside them. */
function placeFor(name, folder) {
  const { missing = [], files = [], pictures = [] } = studio.check ?? {};
  const named = [...missing, ...files, ...pictures].filter(
    (each) => !isBundled(each) && each.startsWith(folder) && !each.startsWith("../"),
  );
  return named.find((each) => shortName(each).toLowerCase() === name.toLowerCase()) ?? folder + name;
}

/** Gives the names under which they are stored. A card list joins the open game, or on the first page starts one. */
export async function addFiles(files) {
  const isFirstPage = !studio.main || isStarting();
  const folder = isFirstPage || isBundled(studio.main) ? "" : studio.main.slice(0, studio.main.lastIndexOf("/") + 1);
  const added = [];
  const rank = ({ name }) => (/\.ya?ml$/i.test(name) ? 0 : isList(name) ? 1 : 2);
  for (const file of files.toSorted((a, b) => rank(a) - rank(b))) {
    if (file.size > UPLOAD_BYTES)
      throw new Error(`${file.name} is larger than ${UPLOAD_BYTES.toLocaleString("en")} bytes.`);
    const upload = {
      name: isFirstPage ? file.name : placeFor(file.name, folder),
      data: toBase64(await file.arrayBuffer()),
    };
    if (!(await call("folder.upload", upload))) {
      if (!confirm(`There is another ${file.name} already. Replace it?`)) continue;
      await call("folder.upload", { ...upload, replace: true });
    }
    added.push(upload.name);
    if (isText(file.name) || isList(file.name)) await lookNow(); // it may name the files that follow
  }
  await lookNow();
  if (added.length) toast(`Added ${added.map(shortName).join(", ")}.`);
  const rules = added.filter((name) => /(?<!\.scenarios)\.ya?ml$/i.test(name));
  const lists = added.filter((name) => isList(name) && (isFirstPage || !studio.check?.files.includes(name)));
  if (rules.length === 1 || (rules.length && isFirstPage)) await choose(rules[0]);
  else if (lists.length && !rules.length) await (isFirstPage ? startFrom(lists) : include(lists, folder));
  return added;
}

async function startFrom(lists) {
  await openMain(await call("variants.create_from", { lists }));
  await showList(lists[0]);
  toast(`${shortName(studio.main)} is a tiny game with your cards, to build on. ${ONLY_SHOWN}`);
}

async function include(lists, folder) {
  const names = lists.map((name) => name.slice(folder.length));
  await rewrite(ownMain(), "including a list", (text) => call("variants.include", { text, names }));
  await showList(lists[0]);
  toast(`The cards of ${lists.map(shortName).join(", ")} are in the game now. ${ONLY_SHOWN}`);
}

function showList(name) {
  Object.assign(studio.tabs, { left: "rules", side: "left" });
  openDialog(null);
  return show(name);
}
