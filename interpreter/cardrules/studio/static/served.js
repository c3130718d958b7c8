// The studio with `cardrules studio` behind it.

import { Link } from "./link.js";
import { studio } from "./state.js";
import { openStudio } from "./studio.js";
import { keepInBrowser, open, startOver } from "./documents.js";

const DOWN = "cardrules studio is not running. What you type is kept in this browser, and saved when it runs again.";
const RETRY_AFTER = 1000;
let socket;

const link = new Link((text) => {
  if (socket.readyState !== WebSocket.OPEN) throw new Error(DOWN);
  socket.send(text);
});

function playtest({ name, games, players, thorough }, onLine) {
  const stopper = new AbortController();
  const query = new URLSearchParams({ name, games, players: players ?? 0, ...(thorough && { thorough }) });
  async function run() {
    const response = await fetch(`../api/playtest?${query}`, { method: "POST", signal: stopper.signal });
    if (!response.ok) throw new Error(await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", piece; !(piece = await reader.read()).done; ) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      lines.forEach(onLine);
    }
  }
  return { finished: run(), stop: () => stopper.abort() };
}

async function greet() {
  const { folder, first } = await link.call("studio.welcome");
  if (!studio.host) {
    const showTable = (frame) => (frame.src = "table.html");
    // After a reload, the file that was open last comes before the one on the command line.
    const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
    return openStudio({ link, folder, showTable, playtest, published: () => link.call("studio.published") }, isReload ? null : first, first);
  }
  if (folder !== studio.host.folder) return socket.close(); // these files must not be saved into another folder
  [studio.warning, studio.isCutOff] = ["", false];
  startOver();
}

function connect() {
  socket = new WebSocket(`ws://${location.host}/api/socket`);
  socket.onopen = greet;
  socket.onmessage = ({ data }) => link.hear(data);
  socket.onclose = () => {
    link.fail(DOWN);
    const wasLinked = studio.host && !studio.isCutOff;
    [studio.warning, studio.isCutOff] = [DOWN, true];
    if (wasLinked) for (const file of open.values()) if (file.text !== file.saved) keepInBrowser(file);
    studio.draw();
    setTimeout(connect, RETRY_AFTER);
  };
}

connect();
