// Files that are dropped on the page, or picked from the computer.

import { toBase64 } from "./bytes.js";
import { lookNow } from "./documents.js";
import { choose } from "./files.js";
import { call, isBundled, isText, shortName, studio, toast } from "./state.js";

const UPLOAD_BYTES = 10_000_000;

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
