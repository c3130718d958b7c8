// The author's files, kept in this browser. Other tabs hear of each change, as if from another editor.

import { openStore } from "../static/storage.js";

/** `files` are in base64, by name. `keep` takes null for a file that is gone, and fails where nothing can be kept. */
export async function openShelf(onElsewhere) {
  const [kept, tabs] = [await openStore("files"), new BroadcastChannel("cardrules files")];
  const files = await kept.all().catch(() => ({}));
  const note = (name, data) => (data === null ? delete files[name] : (files[name] = data));
  tabs.onmessage = ({ data: { name, data } }) => (note(name, data), onElsewhere(name, data));

  async function keep(name, data) {
    note(name, data);
    await kept.change((store) => (data === null ? store.delete(name) : store.put(data, name)));
    tabs.postMessage({ name, data });
  }
  return { files, keep };
}

/** The files as they are now, without the hidden ones that hold earlier versions. */
export async function shelved() {
  const files = await (await openStore("files")).all();
  return Object.fromEntries(Object.entries(files).filter(([name]) => !/(^|\/)\./.test(name)));
}
