// @ts-check
// Sending a game away.

import { h } from "../static/dom.js";
import { download, fromBase64, through, toBase64 } from "./bytes.js";
import { flush } from "./documents.js";
import { acting, call, openDialog, stemOf, studio, toast } from "./state.js";

const PYODIDE = /(<script type="application\/json" id="pyodide">)([^<]*)/;
let [link, trouble, busyWith] = ["", "", ""];

export function askToShare() {
  [link, trouble] = ["", ""];
  openDialog(shareDialog);
}

/** Each file compressed and in base64, as `cardrules publish --runtime` copies them in. */
async function fetchPyodide({ url, sizes }) {
  const one = async (name) => {
    const response = await fetch(url + name, { credentials: "omit", referrerPolicy: "no-referrer" });
    if (!response.ok) throw new Error(response.statusText);
    return [name, toBase64(await through(await response.arrayBuffer(), new CompressionStream("gzip")))];
  };
  try {
    return Object.fromEntries(await Promise.all(Object.keys(sizes).map(one)));
  } catch {
    const host = new URL(url).host;
    throw new Error(`The engine could not be fetched from ${host}. Go online and try again, or take the small file.`);
  }
}

async function asPage(isWhole) {
  const page = await studio.host.published();
  const pyodide = JSON.parse(page.match(PYODIDE)[2]);
  const files = isWhole ? (pyodide.files ?? (await fetchPyodide(pyodide))) : null;
  const changed = page.replace(PYODIDE, (_, opening) => opening + JSON.stringify({ ...pyodide, files }));
  download(`${stemOf(studio.main)}.html`, changed);
}

async function asFiles() {
  const { name, data } = await call("tabs.archive");
  download(name, fromBase64(data));
}

async function asLink() {
  link = await studio.host.toLink(await call("tabs.files"));
  await navigator.clipboard?.writeText(link).then(
    () => toast("The link is copied."),
    () => {},
  );
}

function way(label, says, work, more = {}) {
  const onclick = acting(async () => {
    if (busyWith) return;
    [busyWith, trouble] = [label, ""];
    studio.draw();
    try {
      await flush();
      await work();
    } catch (error) {
      trouble = error.message;
    }
    busyWith = "";
  });
  const note = busyWith === label ? h("span", { role: "status" }, "Making it… ", h("progress")) : h("span", null, says);
  return h("li", { key: label }, h("button", { type: "button", onclick, ...more }, label), note);
}

const hasLinks = () => studio.host.toLink && location.protocol !== "file:";

/** A link starts with this page's address. That of a file is a path on this computer, and leads nowhere on another. */
function linkWay() {
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const reach = isLocal ? "It works on this computer only." : `Your friend must be able to reach ${location.host}.`;
  return hasLinks() && way("Copy a link", `It holds the rules, and opens ready to play. ${reach}`, asLink);
}

function shareDialog() {
  const disabled = !studio.check?.sound;
  const whole = "One file of about 12 MB. Your friend needs a browser and no internet.";
  const small = "The same game in about 3 MB. Your friend must be online to play.";
  const ways = [
    way("Download the game", whole, () => asPage(true), { class: "primary", disabled }),
    way("Download a small file", small, () => asPage(false), { disabled }),
    linkWay(),
    way(
      "Download the files",
      "The rules, scenarios, card lists and pictures, for somebody who has cardrules.",
      asFiles,
    ),
  ];
  const forApple = hasLinks() ? "send a link" : "put the file on any web site, and send its address";
  const onfocus = ({ target }) => target.select();
  return {
    title: "Share",
    body: [
      studio.check &&
        disabled &&
        h("p.notice", null, "The rules have faults. Mend them, and the game can be downloaded."),
      h("ul.shares", null, ways),
      h("p.faint", null, `An iPhone or iPad does not run a file that is sent to it. For those, ${forApple}.`),
      trouble && h("p.notice", { role: "alert" }, trouble),
      link && h("input.link", { value: link, readonly: true, "aria-label": "The link", onfocus }),
    ],
  };
}
