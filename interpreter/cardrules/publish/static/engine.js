// Gets Pyodide, from this file or from its CDN, and starts workers on it.

import { fromBase64, through } from "../studio/bytes.js";
import { Link } from "../studio/link.js";

const SILENCE = 30_000; // then a download counts as failed

export class Unfetched extends Error {}

/** The large parts at the end of this file. */
export const parts = new Promise((resolve) => {
  const read = () => resolve(JSON.parse(document.getElementById("parts").textContent));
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

let gathered = null;

async function gather(onProgress) {
  const { pyodide, python } = await parts;
  const copiedIn = () => Promise.all(Object.entries(pyodide.files).map(async ([name, text]) => [name, await unpacked(text)]));
  const files = await (pyodide.files ? copiedIn() : download(pyodide, onProgress));
  return { runtime: Object.fromEntries(files), python: await unpacked(python) };
}

/** Gives the Link, with `stop`, once it works. `onProgress` gets the share that has been fetched, and then null. */
export async function startWorker(link = new Link(), onProgress = () => {}) {
  gathered ??= await gather(onProgress);
  onProgress(null);
  // From a file on disk, browsers start a module worker only from a data: URL.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent((await parts).worker)}`, { type: "module" });
  Object.assign(link, { post: (text) => worker.postMessage(text), stop: () => worker.terminate() });
  worker.postMessage(gathered);
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => (reject(new Error(event.message)), link.fail(`Python has stopped. Reload the page. (${event.message})`));
    worker.onmessage = ({ data }) => {
      if (typeof data === "string") return link.hear(data);
      performance.mark(data.stage);
      if (data.stage === "ready") resolve(link);
      if (data.stage === "failed") reject(new Error(data.reason));
    };
  });
}
