// @ts-check
// The front page's list of tables: those at which this browser has a place, and all that are in use.

import { h } from "./dom.js";
import { apart } from "./fields.js";
import { attempt, page } from "./order.js";
import { ask, forgetTable, ownTables, tablePath } from "./server.js";
import { listed, word } from "./words.js";

export function tables() {
  const own = ownTables();
  const open = page.welcome.waiting ?? [];
  const isOwn = ({ table }) => own.some((each) => each.table === table);
  const older = own.filter(({ table }) => !open.some((each) => each.table === table));
  const rows = [...open.map((each) => row(each, isOwn(each))), ...older.map((each) => row(each, true))];
  return rows.length > 0 && [h("nav.tables", { "aria-label": word("lobby-tables") }, rows), invitation()];
}

function row({ table, name, number, title, names = [], free, paused }, isOwn) {
  const called = name || (number ? word("lobby-table-number", { count: number }) : "");
  const how = paused ? "lobby-go-on-with" : isOwn ? "lobby-back-to" : free ? "lobby-join-table" : "lobby-watch-table";
  const goBack = (event) => {
    event.preventDefault();
    attempt("page", () => ask(`api/tables/${table}/back`, {}).then(() => location.assign(tablePath(table))));
  };
  return h(
    "div.table",
    { key: table },
    h(
      "a.button",
      { href: tablePath(table), onclick: paused ? goBack : null, class: !(isOwn || free) && "full" },
      called && h("bdi.called", null, called),
      word(how, { game: apart(title) }),
      names.length > 0 && h("small", null, listed(names.map(apart))),
    ),
    page.welcome.preset &&
      h(
        "button.close",
        { onclick: () => unlist(table, number), "aria-label": word("lobby-close-table", { table: called || title }) },
        "×",
      ),
  );
}

/** Its link still works, and its save stays. */
function unlist(table, isListed) {
  return attempt("page", async () => {
    if (isListed) await ask(`api/tables/${table}/unlist`, {});
    forgetTable(table);
    page.welcome.waiting = page.welcome.waiting.filter((each) => each.table !== table);
  });
}

function invitation() {
  const { link, qr } = page.welcome.invitation ?? {};
  return (
    link &&
    h(
      "details.box.all-invited",
      null,
      h("summary", null, word("lobby-invite-all")),
      h("div.invitation", null, h("img", { src: qr, alt: word("lobby-code") }), h("p.link", { dir: "ltr" }, link)),
    )
  );
}
