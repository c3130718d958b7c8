// Gets Pyodide, from this file or from its CDN, and starts workers on it.

import { fromBase64, through } from "../studio/bytes.js";
import { Link } from "../studio/link.js";
import { openStore } from "../static/storage.js";

const SILENCE = 30_000; // then a download counts as failed
const QUIET_AFTER = 1000; // the table comes first

export class Unfetched extends Error {}

/** The large parts at the end of this file. */
export const parts = new Promise((resolve) => {
  const part = (id) => JSON.parse(document.getElementById(id).textContent);
  const read = () => resolve({ ...part("parts"), pyodide: part("pyodide") });
  document.readyState === "loading" ? addEventListener("DOMContentLoaded", read) : read();
});

const unpacked = (text) => through(fromBase64(text), new DecompressionStream("gzip"));

async function download({ url, sizes }, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  const stop = new AbortController();
  let [got, timer] = [0, null];
  const heard = (bytes) => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE);
    onProgress(Math.min(1, (got += bytes) / total));
  };
  const one = async (name) => {
    const response = await fetch(url + name, { signal: stop.signal, credentials: "omit", referrerPolicy: "no-referrer" });
    if (!response.ok) throw new Error(response.statusText);
    const counter = new TransformStream({ transform: (piece, out) => (heard(piece.length), out.enqueue(piece)) });
    return [name, await new Response(response.body.pipeThrough(counter)).arrayBuffer()];
  };
  try {
    heard(0);
    return await Promise.all(Object.keys(sizes).map(one));
  } catch {
    stop.abort();
    throw new Unfetched(new URL(url).host);
  } finally {
    clearTimeout(timer);
  }
}

const snapshots = openStore("snapshots");
let gathered = null;

async function gather(onProgress) {
  const { pyodide, python, mark } = await parts;
  const kept = snapshots.then((store) => store.get(mark)).catch(() => null);
  const copiedIn = () => Promise.all(Object.entries(pyodide.files).map(async ([name, text]) => [name, await unpacked(text)]));
  const files = await (pyodide.files ? copiedIn() : download(pyodide, onProgress));
  return { runtime: Object.fromEntries(files), python: await unpacked(python), snapshot: await kept };
}

/** Gives the Link, with `stop`, once it works. `onProgress` gets the share that has been fetched, and then null. */
export async function startWorker(link = new Link(), onProgress = (_share) => {}) {
  gathered ??= await gather(onProgress);
  onProgress(null);
  const hadSnapshot = Boolean(gathered.snapshot);
  try {
    await run(link);
  } catch (error) {
    if (!hadSnapshot) throw error;
    gathered.snapshot = null;
    return startWorker(link);
  }
  if (!hadSnapshot) setTimeout(keepSnapshot, QUIET_AFTER);
  return link;
}

/** Only the latest is kept, for each is tens of megabytes. */
async function keepSnapshot() {
  const { mark } = await parts;
  const replace = (store) => (store.clear(), store.put(gathered.snapshot, mark));
  if (gathered.snapshot) snapshots.then((store) => store.change(replace)).catch(() => {});
}

async function run(link) {
  // From a file on disk, browsers start a module worker only from a data: URL.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent((await parts).worker)}`, { type: "module" });
  Object.assign(link, { post: (text) => worker.postMessage(text), stop: () => worker.terminate() });
  worker.postMessage(gathered);
  return new Promise((resolve, reject) => {
    const fail = (reason) => {
      worker.terminate();
      const stopped = `Python has stopped, so reload the page. (${reason})`;
      link.post = () => queueMicrotask(() => link.fail(stopped));
      link.fail(stopped);
      reject(new Error(reason));
    };
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return link.hear(data);
      performance.mark(data.stage);
      if (data.stage === "snapshot") gathered.snapshot = data.snapshot;
      if (data.stage === "ready") resolve();
      if (data.stage === "failed") fail(data.reason);
    };
  });
}
