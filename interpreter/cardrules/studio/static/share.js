// Sending a game away.

import { h } from "../static/dom.js";
import { download, fromBase64 } from "./bytes.js";
import { flush } from "./documents.js";
import { button, call, openDialog, stemOf, studio, toast } from "./state.js";

let link = "";

export function askToShare() {
  link = "";
  openDialog(shareDialog);
}

function shareDialog() {
  const { host, main, check } = studio;
  const way = (label, says, work, more) => h("li", null, button(label, async () => (await flush(), work()), more), h("span", null, says));
  const asPage = async () => download(`${stemOf(main)}.html`, await host.published());
  const asFiles = () => call("tabs.archive").then(({ name, data }) => download(name, fromBase64(data)));
  const asLink = async () => {
    link = await host.toLink(await call("tabs.files"));
    await navigator.clipboard?.writeText(link).then(() => toast("The link is copied."), () => {});
  };
  const reach = location.protocol === "file:" ? " This page is a file, so the link works on this computer only." : "";
  return {
    title: "Share",
    body: [
      h(
        "ul.shares",
        null,
        way("Download the game", "One HTML file. Anyone can play it in a browser, and open its rules.", asPage, { class: "primary", disabled: !check?.sound }),
        way("Download the files", "The rules, with their scenarios, card lists and pictures.", asFiles),
        host.toLink && way("Copy a link", `The rules travel in the link itself, and open in this studio.${reach}`, asLink),
      ),
      link && h("input.link", { value: link, readonly: true, "aria-label": "The link", onfocus: ({ target }) => target.select() }),
    ],
  };
}
