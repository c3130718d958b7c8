// Runs Python away from the page. The first message brings Pyodide and our files; all later ones are calls.

const ROOT = "/cardrules";
const TYPES = { mjs: "text/javascript", wasm: "application/wasm" };

// From a file on disk, a worker can import nothing but a data: URL.
const imported = (bytes) =>
  import(new FileReaderSync().readAsDataURL(new Blob([bytes], { type: TYPES.mjs })));

async function startPyodide(runtime) {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").pop();
    return new Response(runtime[name], { headers: { "content-type": TYPES[name.split(".").pop()] ?? "text/plain" } });
  };
  const [{ loadPyodide }, machine] = await Promise.all([imported(runtime["pyodide.mjs"]), imported(runtime["pyodide.asm.mjs"])]);
  return loadPyodide({ indexURL: "https://pyodide.invalid/", createPyodideModule: machine.default });
}

function unpack(disk, packed) {
  const bytes = new Uint8Array(packed);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${ROOT}/${name}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, bytes.subarray(at, (at += size)), { canOwn: true });
  }
}

async function start({ runtime, python }) {
  const pyodide = await startPyodide(runtime);
  postMessage({ stage: "pyodide" });
  unpack(pyodide.FS, python);
  const open = pyodide.runPython(`
import gc, sys
from pathlib import Path
gc.disable()  # importing makes much and frees little
sys.path.insert(0, "${ROOT}")
from cardrules.publish.worker import Worker
gc.freeze()
gc.enable()
lambda send: Worker(Path.home(), send).session`);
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
