// The one dialog, which stays up to date while it is open.

import { h, patch } from "./dom.js";
import { word } from "./words.js";

const dialog = document.getElementById("panel");
let open = null;

export function openPanel(title, content) {
  open = { title, content };
  patch(dialog);
  drawPanel();
  dialog.showModal();
}

export function drawPanel() {
  if (!open) return;
  patch(
    dialog,
    h(
      "header",
      null,
      h("h2", { id: "panel-title", dir: "auto" }, open.title),
      h("button.close", { onclick: () => dialog.close(), "aria-label": word("page-close") }, "×"),
    ),
    h("div.content", { tabindex: 0 }, open.content()),
  );
}

dialog.addEventListener("close", () => dialog.open || (open = null));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
