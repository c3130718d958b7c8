// Runs Python away from the page. The first message brings Pyodide and our files; all later ones are calls.

const ROOT = "/cardrules";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

// From a file on disk, a worker can import nothing but a data: URL. In such a worker WebKit reads no Blob.
const imported = (bytes) => import(`data:${TYPES.mjs},${encodeURIComponent(new TextDecoder().decode(bytes))}`);

async function startPyodide(runtime, more) {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop();
    return new Response(runtime[name], { headers: { "content-type": TYPES[name.split(".").pop()] ?? "text/plain" } });
  };
  const [{ loadPyodide }, machine] = await Promise.all([imported(runtime["pyodide.mjs"]), imported(runtime["pyodide.asm.mjs"])]);
  return loadPyodide({ indexURL: "https://pyodide.invalid/", createPyodideModule: machine.default, ...more });
}

function unpack(disk, packed) {
  const [bytes, made] = [new Uint8Array(packed), new Set()];
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${ROOT}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) made.add(folder), disk.mkdirTree(folder);
    disk.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

const IMPORT = `
import gc, sys
from pathlib import Path
gc.disable()  # importing makes much and frees little
sys.dont_write_bytecode = True
sys.path.insert(0, "${ROOT}")
from cardrules.publish.worker import Worker
gc.freeze()
gc.enable()`;

/** Nearly all of a start is Python compiling itself and us. A `snapshot` of its memory after that skips it. */
async function start({ runtime, python, snapshot }) {
  const pyodide = await startPyodide(runtime, snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true });
  postMessage({ stage: performance.mark("pyodide").name }); // a trace then shows the processor time from here
  unpack(pyodide.FS, python);
  if (!snapshot) {
    pyodide.runPython(IMPORT);
    try {
      const { buffer } = pyodide.makeMemorySnapshot();
      postMessage({ stage: "snapshot", snapshot: buffer }, [buffer]);
    } catch {
      // The next start is then as slow as this one.
    }
  }
  const open = pyodide.runPython("lambda send: Worker(Path.home(), send).session");
  const session = open((text) => postMessage(text));
  let timer;
  const andThen = () => {
    clearTimeout(timer);
    const wait = session.wait();
    if (wait !== undefined) timer = setTimeout(() => (session.tick(), andThen()), wait * 1000);
  };
  onmessage = ({ data }) => (session.hear(data), andThen());
  postMessage({ stage: "ready" });
}

onmessage = ({ data }) => start(data).catch((error) => postMessage({ stage: "failed", reason: String(error) }));
