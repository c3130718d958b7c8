// What is too large for localStorage.

const STORE = "kept";

const done = (request, event = "onsuccess") =>
  new Promise((resolve, reject) => {
    request[event] = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

/** Where a browser keeps nothing, each use of the store fails. */
export async function openStore(name) {
  let base = null;
  try {
    const opening = indexedDB.open(`cardrules ${name}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    base = await done(opening);
  } catch {
    // As said above.
  }
  const reading = () => base.transaction(STORE).objectStore(STORE);
  return {
    get: async (key) => done(reading().get(key)),
    async all() {
      const store = reading();
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
    },
    async change(work) {
      const change = base.transaction(STORE, "readwrite");
      work(change.objectStore(STORE));
      await done(change, "oncomplete");
    },
  };
}
