// Talks to the server, and remembers the little that must outlive a reload.

const LONGEST_RETRY = 4000;
const PING_EVERY = 5000;
const fallback = new Map(); // for browsers that forbid storage

export function recall(name) {
  try {
    return localStorage.getItem(`cardrules ${name}`);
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

/** Gets, or with a body posts. Throws an Error that a person can read. */
export async function ask(path, body) {
  const headers = { authorization: `Bearer ${recall("key") ?? ""}` };
  const how = body ? { method: "POST", body: JSON.stringify(body), headers } : { headers };
  const response = await fetch(path, how).catch(() => {
    throw new Error("The server cannot be reached. Is it still running?");
  });
  const text = await response.text();
  const answer = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : { error: text };
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Keeps a socket to the table open, and gives the function that sends on it. */
export function connect(table, onFrame, onLink) {
  let socket,
    heard,
    retries = 0,
    dismissed = false;
  const send = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

  function open() {
    heard = true;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${table}/socket`);
    socket.onopen = () => send({ type: "hello", token: recall(table) });
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      [heard, retries, dismissed] = [true, 0, frame.type === "closed"];
      if (frame.type === "token") remember(table, frame.token);
      if (frame.type === "table") onLink(true);
      onFrame(frame);
    };
  }

  function drop() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    if (dismissed) return;
    onLink(false);
    setTimeout(open, Math.min(LONGEST_RETRY, 250 * 2 ** retries++));
  }

  // A phone that changes network leaves a socket that is dead but not closed.
  setInterval(() => {
    if (socket && !heard) return drop();
    heard = false;
    send({ type: "ping" });
  }, PING_EVERY);
  open();
  return send;
}
