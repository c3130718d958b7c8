// Talks to the server, and remembers the little that must outlive a reload.

import { chosenLanguage, language, word } from "./words.js";

const LONGEST_RETRY = 4000;
const QUIET_FOR = 3000; // then the link is tested
const ANSWER_WITHIN = 2500;
const OPEN_WITHIN = 8000;
const TABLES_KEPT = 8;
const fallback = new Map(); // for browsers that forbid storage

/** The front page's path. A proxy may have put it below the top of its site. */
export const ROOT = location.pathname.replace(/\/(t\/[^/]+)?$/, "") + "/";
export const TABLE = location.pathname.match(/\/t\/([^/]+)$/)?.[1] ?? "";
export const tablePath = (table) => `${ROOT}t/${table}`;

/**
 * All that a table's page needs from outside. Assign other values before table.js starts to play without a server.
 * `connect` gives the function that sends a message. `isServed`: there are a front page, invitations and printing.
 */
export const transport = {
  isServed: true,
  kit: (code) => ask(`api/tables/${TABLE}`, null, code),
  connect: keepLinked,
};

export function recall(name) {
  try {
    return localStorage.getItem(`cardrules ${name}`) ?? fallback.get(name) ?? null;
  } catch {
    return fallback.get(name) ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`cardrules ${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}

/** The tables at which this browser has a place, the latest first: `{ table, title, name }`. */
export const ownTables = () => JSON.parse(recall("tables") ?? "[]");

const tablesBut = (one) => ownTables().filter(({ table }) => table !== one);
export const forgetTable = (table) => remember("tables", JSON.stringify(tablesBut(table)));
export const noteTable = (title, name) =>
  remember("tables", JSON.stringify([{ table: TABLE, title, name }, ...tablesBut(TABLE)].slice(0, TABLES_KEPT)));

/** The only words that may be needed before any have come. */
export const unreachable = () =>
  language().words["lobby-unreachable"] ? word("lobby-unreachable") : "The server cannot be reached.";

/** Gets, or with a body posts. Throws an Error that a person can read, with a `status` if the server itself refused. */
export async function ask(path, body, code = chosenLanguage()) {
  // Not `Authorization`, which a proxy may need for a password of its own.
  const headers = { "x-cardrules-key": recall("key") ?? "", "x-cardrules-table": recall("visited") ?? "" };
  const how = body ? { method: "POST", body: JSON.stringify(body), headers } : { headers };
  let response, text;
  try {
    response = await fetch(`${ROOT}${path}?language=${encodeURIComponent(code)}`, how);
    text = await response.text();
  } catch {
    throw new Error(unreachable());
  }
  const type = response.headers.get("content-type") ?? "";
  const answer = type.includes("json") ? JSON.parse(text) : type.includes("text/plain") ? { error: text } : null;
  if (response.ok && answer) return answer;
  if (!answer?.error) throw new Error(unreachable());
  throw Object.assign(new Error(answer.error), { status: response.status });
}

/** Keeps a socket to the table open. A message that may not have arrived comes back as a frame of type `lost`. */
function keepLinked(onFrame, onLink) {
  let socket, timer;
  let [retries, isDismissed, isAwaited, isUnanswered] = [0, false, false, false];

  const isOpen = () => socket?.readyState === WebSocket.OPEN;
  const later = (work, wait) => (clearTimeout(timer), (timer = setTimeout(work, wait)));

  function open() {
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}${ROOT}api/tables/${TABLE}/socket`);
    const hello = { type: "hello", token: recall(TABLE), key: recall("key"), language: chosenLanguage() };
    opened.onopen = () => opened.send(JSON.stringify(hello));
    opened.onclose = drop;
    opened.onmessage = ({ data }) => hear(JSON.parse(data));
    [socket, isAwaited] = [opened, true];
    later(drop, OPEN_WITHIN);
  }

  function hear(frame) {
    [retries, isAwaited, isUnanswered, isDismissed] = [0, false, false, frame.type === "closed"];
    later(test, QUIET_FOR);
    if (frame.type === "token") remember(TABLE, frame.token);
    if (frame.type === "table") onLink(true);
    if (frame.type !== "pong") onFrame(frame);
  }

  // A phone that sleeps or changes network leaves a socket that is dead but not closed.
  function test() {
    if (isAwaited || !isOpen()) return;
    isAwaited = true;
    socket.send(JSON.stringify({ type: "ping" }));
    later(drop, ANSWER_WITHIN);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
  }

  function drop() {
    hangUp();
    if (isDismissed) return;
    onLink(false);
    if (isUnanswered) onFrame({ type: "lost" });
    isUnanswered = false;
    later(open, Math.min(LONGEST_RETRY, 250 * 2 ** retries++));
  }

  function wake() {
    if (isDismissed || document.hidden) return;
    if (isOpen()) return test();
    hangUp();
    open();
  }

  for (const name of ["online", "offline", "pageshow"]) addEventListener(name, wake);
  document.addEventListener("visibilitychange", wake);
  // Another tab of this browser has taken a seat, and this one is the same person.
  addEventListener("storage", ({ key }) => key === `cardrules ${TABLE}` && !isDismissed && (hangUp(), open()));
  open();

  return (message) => {
    if (!isOpen()) return onFrame({ type: "lost" });
    socket.send(JSON.stringify(message));
    isUnanswered = true;
    test();
  };
}
