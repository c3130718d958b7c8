// @ts-check
// What the browser holds of the author's work: texts that are not on the disk yet.
// Local storage is for one port only. So while the studio is down, what is typed goes into cookies too, which all share.

import { fromBase64, toBase64 } from "./bytes.js";
import { difference } from "./painting.js";
import { studio } from "./state.js";

const COOKIE = "cardrules-unsaved-";
const [COOKIE_LENGTH, MOST_COOKIES, COOKIE_SECONDS] = [3800, 8, 365 * 86_400];

const prefixOf = (what) => `cardrules ${what} ${studio.host.folder} `;

/** With null it is forgotten. Says whether the browser took it. */
export function store(what, name, value) {
  try {
    if (value === null) localStorage.removeItem(prefixOf(what) + name);
    else localStorage.setItem(prefixOf(what) + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Pairs of a file's name and what is stored for it. */
export function stored(what) {
  try {
    const found = Object.entries(localStorage).filter(([key, value]) => key.startsWith(prefixOf(what)) && value);
    return found.map(([key, value]) => [key.slice(prefixOf(what).length), JSON.parse(value)]);
  } catch {
    return [];
  }
}

function readCookies() {
  try {
    const values = new Map(
      document.cookie.split("; ").map((each) => [each.split("=", 1)[0], each.slice(each.indexOf("=") + 1)]),
    );
    const packed = Array.from({ length: MOST_COOKIES }, (_, at) => values.get(COOKIE + at) ?? "").join("");
    return JSON.parse(new TextDecoder().decode(fromBase64(packed)));
  } catch {
    return [];
  }
}

/** Says whether they fit. */
function writeCookies(changes) {
  const packed = changes.length ? toBase64(new TextEncoder().encode(JSON.stringify(changes))) : "";
  if (packed.length > COOKIE_LENGTH * MOST_COOKIES) return false;
  for (let at = 0; at < MOST_COOKIES; at++) {
    const piece = packed.slice(at * COOKIE_LENGTH, (at + 1) * COOKIE_LENGTH);
    // biome-ignore lint/suspicious/noDocumentCookie: it must be written before the page can close
    document.cookie = `${COOKIE}${at}=${piece}; path=${location.pathname}; samesite=strict; max-age=${piece ? COOKIE_SECONDS : 0}`;
  }
  return true;
}

/** Each has `name`, `version`, and the `lines` that take the place of the saved lines from `start` to `oldEnd`. */
export const changesFromAnyPort = () => readCookies().filter(({ folder }) => folder === studio.host.folder);

export function forgetChange(name) {
  const all = readCookies();
  const others = all.filter((each) => each.folder !== studio.host.folder || each.name !== name);
  if (others.length < all.length) writeCookies(others);
  return others;
}

/** Says whether a studio on any port would find it. */
export function keepUnsaved({ name, text, saved, version }) {
  const isSaved = text === saved;
  store("unsaved", name, isSaved ? null : { text, version });
  const others = forgetChange(name);
  if (isSaved || !studio.isCutOff) return true;
  const lines = text.split("\n");
  const { start, oldEnd, end } = difference((saved ?? "").split("\n"), lines);
  return writeCookies([
    ...others,
    { folder: studio.host.folder, name, version, start, oldEnd, lines: lines.slice(start, end) },
  ]);
}
