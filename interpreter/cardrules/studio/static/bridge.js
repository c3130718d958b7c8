// Runs in the table's frame, before the table: gives it the page around it in place of a server.

import { transport } from "../static/server.js";

Object.assign(transport, { isServed: false }, frameElement.transport);

// The table moves the focus along with the game, which must not take it from someone who is typing beside it.
const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function (...how) {
  if (document.hasFocus()) focus.apply(this, how);
};
