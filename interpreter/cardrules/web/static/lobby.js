// Before the deal: people take seats, and the host starts the game.

import { toast } from "./announce.js";
import { capital, h, spaced } from "./dom.js";
import { printLink, ruleBook } from "./menu.js";
import { openPanel } from "./panel.js";
import { avatar } from "./pieces.js";
import { recall, remember } from "./server.js";
import { state } from "./state.js";

let typedName = recall("name") ?? "";

function sit(seat) {
  const { roster } = state;
  const name = roster.seats[roster.seat]?.name ?? typedName;
  remember("name", name);
  state.send({ type: "sit", name, seat });
}

export function lobby() {
  const { kit, roster } = state;
  const hasRoom = roster.seats.some(({ name }) => !name);
  return h(
    "main.sheet.lobby",
    null,
    h("h1", { dir: "auto" }, kit.title),
    h("p", { dir: "auto" }, kit.about),
    kit.house_rules.length > 0 && h("p", null, `House rules: ${kit.house_rules.map(spaced).map(capital).join(", ")}`),
    kit.settings.length > 0 && h("p", null, `Options: ${kit.settings.join(", ")}`),
    h(
      "section.box",
      null,
      roster.seat === null && hasRoom && nameForm(),
      h("h2", null, "Seats"),
      h("ol.seats", null, roster.seats.map(seatRow)),
      roster.host
        ? h("button.primary", { onclick: () => state.send({ type: "start" }) }, "Deal the cards")
        : h("p", { role: "status" }, "The host deals when everyone is here."),
    ),
    invitation(kit.invitation),
    h("div.buttons", null, h("button", { onclick: () => openPanel("Rules", ruleBook) }, "Read the rules"), printLink()),
  );
}

function nameForm() {
  const input = h("input", {
    value: typedName,
    dir: "auto",
    maxlength: 24,
    required: true,
    autocomplete: "nickname",
    oninput: (event) => (typedName = event.target.value),
  });
  return h(
    "form.join",
    { onsubmit: (event) => (event.preventDefault(), sit(null)) },
    h("label.field", null, "Your name", input),
    h("button.primary", null, "Join"),
  );
}

function seatRow({ name, here }, seat) {
  const { roster } = state;
  if (!name) {
    const move =
      roster.seat !== null &&
      h("button.small", { onclick: () => sit(seat), "aria-label": `Sit here: seat ${seat + 1}` }, "Sit here");
    return h(
      "li.free",
      { key: seat },
      h("span.avatar", { "aria-hidden": true }, seat + 1),
      h("span.grow", null, "A friend, or else a bot"),
      move,
    );
  }
  const remove =
    roster.host &&
    seat !== roster.seat &&
    h("button.small", { onclick: () => state.send({ type: "bot", seat }), "aria-label": `Remove ${name}` }, "Remove");
  return h(
    "li",
    { key: seat },
    avatar(name, seat),
    h("span.grow", null, h("bdi", null, name), seat === roster.seat ? " (you)" : !here && " (away)"),
    remove,
  );
}

function invitation({ link, qr, shared }) {
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => toast("The link is copied."),
      () => toast("Select the link to copy it."),
    );
  return h(
    "section.box.invitation",
    null,
    h("h2", null, "Invite friends"),
    shared
      ? h("img", { src: qr, alt: "The link as a QR code" })
      : h(
          "p",
          null,
          "Only this machine can reach the table. For phones, start the server with ",
          h("code", null, "--host 0.0.0.0"),
          ".",
        ),
    h("p.link", null, link),
    navigator.clipboard && h("button.small", { onclick: copy }, "Copy the link"),
  );
}
