// The studio without a server: its files are kept in the browser, and travel in a link or in a copy of this page.

import { recall, remember } from "../static/server.js";
import { fromBase64, through, toBase64 } from "../studio/bytes.js";
import { studio } from "../studio/state.js";
import { openStudio } from "../studio/studio.js";
import { openMain } from "../studio/documents.js";
import { parts, startWorker } from "./engine.js";
import { openShelf } from "./shelf.js";

const LINK_BYTES = 2_000_000;
let opened = null;

async function toLink(carried) {
  const text = JSON.stringify(carried);
  if (text.length > LINK_BYTES) throw new Error("With its pictures this is too large for a link. Download it instead.");
  const packed = toBase64(await through(text, new CompressionStream("deflate")));
  return `${location.href.split("#")[0]}#shared=${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function fromLink(packed) {
  let size = 0;
  const limit = new TransformStream({
    transform: (piece, out) => ((size += piece.length) > LINK_BYTES ? out.error() : out.enqueue(piece)),
  });
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const { main, files } = JSON.parse(new TextDecoder().decode(await through(bytes, new DecompressionStream("deflate"), limit)));
    return { main: String(main), files: { ...files }, mark: `${packed.length} ${packed.slice(-32)}` };
  } catch {
    throw new Error("This link is damaged, or was cut short on its way. Ask for it again.");
  }
}

/** This very page, with other games in it. */
function pageWith(contents) {
  const page = document.documentElement.cloneNode(true);
  page.querySelector("#contents").textContent = JSON.stringify(contents).replaceAll("<", "\\u003c");
  page.querySelector("title").textContent = contents.title;
  for (const part of page.querySelectorAll("#cover, #studio")) part.replaceChildren();
  return `<!doctype html><!--${document.doctype.nextSibling.data}-->\n${page.outerHTML}`;
}

function playtest(files, job, onLine) {
  const starting = startWorker();
  const run = async (link) => {
    link.on.line = ({ line }) => onLine(line);
    await link.call("worker.playtest", { files, ...job }).finally(link.stop);
  };
  return { finished: starting.then(run), stop: () => starting.then((link) => link.stop()) };
}

async function open(link, back) {
  const shelf = await openShelf((name, data) => link.call("worker.mirror", { name, data }));
  const unkept = () => {
    studio.warning = "This browser cannot keep your work. Download it, under Share, before you close the page.";
    studio.draw();
  };
  link.on.store = ({ name, data }) => shelf.keep(name, data).catch(unkept);
  await link.call("worker.studio", { files: shelf.files });
  const { table } = await parts;
  const host = {
    link,
    back,
    folder: "this browser",
    showTable: (frame) => (frame.srcdoc = table),
    playtest: (job, onLine) => playtest(shelf.files, job, onLine),
    published: async () => pageWith(await link.call("worker.contents")),
    toLink,
  };
  return { host, shelf };
}

/** `game` has `main`, `files` and `mark`. It is copied in once, so that opening it again finds the author's changes. */
export async function enterStudio(link, game, back) {
  const isFirst = !opened;
  const { host, shelf } = await (opened ??= open(link, back));
  let name = game && recall(`copy of ${game.mark}`);
  if (game && !(name in shelf.files)) {
    name = await link.call("worker.adopt", { main: game.main, files: game.files });
    remember(`copy of ${game.mark}`, name);
  }
  if (isFirst) await openStudio(host, name);
  else if (name ?? studio.main) await openMain(name ?? studio.main);
}
