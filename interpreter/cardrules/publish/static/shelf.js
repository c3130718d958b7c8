// The author's files, kept in this browser. Other tabs hear of each change, as if from another editor.

const STORE = "files";
const tabs = new BroadcastChannel("cardrules files");

const done = (request, event = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

/** `files` are in base64, by name. `keep` takes null for a file that is gone, and fails where nothing can be kept. */
export async function openShelf(onElsewhere) {
  const files = {};
  let base = null;
  try {
    const opening = indexedDB.open("cardrules", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    base = await done(opening);
    const store = base.transaction(STORE).objectStore(STORE);
    const [names, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    names.forEach((name, at) => (files[name] = contents[at]));
  } catch {
    // The first attempt to keep something says so.
  }
  const note = (name, data) => (data === null ? delete files[name] : (files[name] = data));
  tabs.onmessage = ({ data: { name, data } }) => (note(name, data), onElsewhere(name, data));

  async function keep(name, data) {
    note(name, data);
    const change = base.transaction(STORE, "readwrite");
    data === null ? change.objectStore(STORE).delete(name) : change.objectStore(STORE).put(data, name);
    await done(change, "oncomplete");
    tabs.postMessage({ name, data });
  }
  return { files, keep };
}
