// @ts-check
// A card list as a table beside a large picture of the card. One text field lies over the chosen cell.

import { h, svgUrl } from "../static/dom.js";
import { toBase64 } from "./bytes.js";
import { lookNow, open, rewrite } from "./documents.js";
import { Rows } from "./grid-rows.js";
import { Offers } from "./offers.js";
import { ownMain } from "./start.js";
import { acting, button, call, isWorkbook, studio } from "./state.js";

const [ROW, HEAD, GUTTER, FIGURE] = [32, 44, 40, 64]; // pixels
const DRAWN = 60; // rows, round those that are in sight
const IN_RULES = ["on", "when", "if", "do", "works-in", "gives", "require", "term", "copies"];
const grids = new WeakMap();
const completed = new WeakSet();

class Grid {
  row = -1;
  column = 0;
  firstInSight = 0;
  run = {};
  /** @type {any} how the latest check took the list */
  taken = { kinds: {}, faults: [], is_included: true };
  face = "";
  /** @type {unknown[]} */
  #asked = [];

  constructor(file) {
    this.file = file;
    this.rows = new Rows(file);
  }

  get canEdit() {
    return this.file.writable;
  }

  get headings() {
    const { rows, top } = this.rows.sheet;
    const wide = rows.reduce((most, row) => Math.max(most, row.length), 0) + Number(this.canEdit);
    return Array.from({ length: wide }, (_, column) => this.rows.cell(top, column));
  }

  /** The empty row below the cards is for a new one. */
  get lastRow() {
    const { rows, top } = this.rows.sheet;
    return Math.max(rows.length - Number(!this.canEdit), top + 1);
  }

  kindOf = (column) => this.taken.columns?.[column]?.[0];
  columnOf = (kind) => this.headings.findIndex((_, column) => this.kindOf(column) === kind);

  async follow() {
    const { check } = studio;
    const asked = [check, this.rows.sheet.title, this.row];
    const [isNewCheck, isNewSheet, isNewRow] = asked.map((each, at) => each !== this.#asked[at]);
    if (!check || !(isNewCheck || isNewSheet || isNewRow)) return;
    this.#asked = asked;
    if (isNewCheck || isNewSheet) {
      const taken = await call("grid.taken", { name: this.file.name, title: asked[1] });
      this.taken = { columns: this.taken.columns, ...taken };
    }
    const card = this.taken.cards?.[this.row];
    const [row, face] = [this.row, card ? await call("grid.face", { card }) : null];
    if (row === this.row) this.face = face ?? "";
    studio.draw();
  }

  choose(row, column, takesFocus = true) {
    this.row = Math.max(this.rows.sheet.top + 1, Math.min(row, this.lastRow));
    this.column = Math.max(0, Math.min(column, this.headings.length - 1));
    this.run = {};
    studio.draw();
    const field = /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".grid textarea"));
    if (!field) return;
    field.value = this.rows.cell(this.row, this.column);
    if (takesFocus) {
      field.focus({ preventScroll: true });
      field.select();
    }
    requestAnimationFrame(() => field.scrollIntoView({ block: "nearest", inline: "nearest" }));
  }

  type(row, column, text) {
    this.rows.change("typing in a cell", () => this.rows.put(row, column, text), this.run);
  }

  key(event) {
    const { key, shiftKey, altKey, target } = event;
    if (event.defaultPrevented || event.isComposing) return;
    const { value, selectionStart: start, selectionEnd: end } = target;
    const isWhole = start === 0 && end === value.length;
    const [down, right] =
      {
        Enter: !shiftKey && !altKey && [1, 0],
        Tab: shiftKey ? this.column > 0 && [0, -1] : this.column < this.headings.length - 1 && [0, 1],
        ArrowUp: !value.slice(0, start).includes("\n") && [-1, 0],
        ArrowDown: !value.slice(end).includes("\n") && [1, 0],
        ArrowLeft: !shiftKey && (isWhole || end === 0) && [0, -1],
        ArrowRight: !shiftKey && (isWhole || start === value.length) && [0, 1],
        PageUp: [-10, 0],
        PageDown: [10, 0],
      }[key] || [];
    if (key === "F2") target.setSelectionRange(value.length, value.length);
    if (key === "Escape") target.blur();
    if (down === undefined) return;
    event.preventDefault();
    this.choose(this.row + down, this.column + right);
  }

  /** Several cells fill the table from here. Headings among them say where each column goes. */
  async paste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!this.canEdit || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const [{ row, column, rows }, cells] = [this, await call("grid.pasted", { text })];
    const folded = (words) => words.trim().toLowerCase();
    await rows.change("pasting", () => {
      const known = this.headings.slice(0, -1).map(folded);
      const first = cells[0].map(folded).filter(Boolean);
      const shared = first.filter((each) => known.includes(each)); // one may be chance: a card of the kind "attack"
      const isNamed = shared.includes(known[this.columnOf("name")]);
      const isHeaded = cells.length > 1 && (!known.some(Boolean) || isNamed || 2 * shared.length > first.length);
      const placeOf = (heading) => {
        if (!known.includes(folded(heading))) rows.put(rows.sheet.top, known.push(folded(heading)) - 1, heading);
        return known.indexOf(folded(heading));
      };
      const columns = isHeaded ? cells.shift().map(placeOf) : [];
      for (const [down, line] of cells.entries())
        for (const [at, cell] of line.entries()) rows.put(row + down, columns[at] ?? column + at, cell);
    });
    this.choose(row, column);
  }

  complete(field) {
    if (completed.has(field)) return;
    completed.add(field);
    const ask = async (offset) => {
      const grid = gridOf(open.get(studio.shown));
      const kind = grid.kindOf(grid.column) ?? "";
      const heading = grid.headings[grid.column].replaceAll('"', "");
      if (!IN_RULES.includes(kind) && !/^(on|when) /i.test(heading)) return null;
      const before = `name,"${heading}"\nx,"`;
      const asked = { name: "cell.csv", text: `${before}${field.value.replaceAll('"', " ")}"` };
      const found = await call("editor.complete", { ...asked, offset: before.length + offset });
      return found && { ...found, start: found.start - before.length };
    };
    new Offers(field, { ask });
  }

  copyRow() {
    const { rows, row } = this;
    const name = Math.max(0, this.columnOf("name"));
    const names = rows.sheet.rows.map((cells) => cells[name]);
    let number = 2;
    while (names.includes(`${rows.cell(row, name)} ${number}`)) number++;
    rows.change("copying a row", () => {
      rows.insert(row + 1, rows.sheet.rows[row]);
      rows.put(row + 1, name, `${rows.cell(row, name)} ${number}`);
      if (this.columnOf("id") >= 0) rows.put(row + 1, this.columnOf("id"), "");
    });
    this.choose(row + 1, name);
  }

  removeRow() {
    this.rows.change("deleting a row", () => this.rows.remove(this.row));
    this.choose(this.row, this.column);
  }

  sort() {
    const { rows, taken, column } = this;
    rows.change("sorting", () => {
      const isCard = (row) => row > rows.sheet.top && rows.sheet.rows[row].some(Boolean) && !taken.left_out?.[row];
      this.choose(rows.sort([...rows.sheet.rows.keys()].filter(isCard), column)(this.row), column, false);
    });
  }

  /** It is stored beside the list, under a name that no other picture has. */
  async addPicture(row, picture) {
    const folder = this.file.name.slice(0, this.file.name.lastIndexOf("/") + 1);
    const data = toBase64(await picture.arrayBuffer());
    let name = picture.name;
    for (let number = 2; !(await call("folder.upload", { name: folder + name, data })); number++)
      name = picture.name.replace(/(?=\.\w+$)/, `-${number}`);
    await this.rows.change("adding a picture", () => {
      const named = this.headings.findIndex((heading) => heading.trim().toLowerCase() === "picture");
      const column = [this.columnOf("picture"), named].find((each) => each >= 0) ?? this.headings.length - 1;
      if (!this.headings[column]) this.rows.put(this.rows.sheet.top, column, "picture");
      this.rows.put(row, column, name);
    });
    this.choose(row, this.column, false);
    await lookNow();
  }

  say(kind, isHidden) {
    const words = [kind, isHidden && "hidden"].filter(Boolean);
    const heading = this.headings[this.column];
    return rewrite(ownMain(), "saying what a column is", (text) => call("grid.say", { text, heading, words }));
  }
}

function gridOf(file) {
  if (!grids.has(file)) grids.set(file, new Grid(file));
  return grids.get(file);
}

function rowTools(grid) {
  const { rows, row } = grid;
  const disabled = row >= rows.sheet.rows.length;
  const pick = acting(async ({ target }) => {
    if (target.files.length) await grid.addPicture(row, target.files[0]);
    target.value = "";
  });
  const picker = h("input.unseen", { type: "file", accept: "image/*,.heic", disabled, onchange: pick });
  return [
    button("Add", () => grid.choose(grid.lastRow, Math.max(0, grid.columnOf("name"))), { title: "Add a card" }),
    button("Copy", () => grid.copyRow(), { disabled, title: "Copy this row" }),
    button("Delete", () => grid.removeRow(), { disabled, title: "Delete this row" }),
    h("label.button", null, "Picture…", picker),
    button("Sort", () => grid.sort(), { title: "Sort by this column" }),
  ];
}

function columnTools(grid) {
  const { rows, column, taken } = grid;
  const heading = grid.headings[column] ?? "";
  const [kind, isHidden, remark] = taken.columns?.[column] ?? [];
  const said = remark === "as the rules say" ? kind : "";
  const disabled = !heading.trim() || !taken.is_included;
  const option = (value, label) => h("option", { key: value, value, selected: value === said }, label);
  const name = h("input", {
    value: heading,
    placeholder: "New column",
    "aria-label": "Heading",
    readonly: !grid.canEdit,
    oninput: ({ target }) => grid.type(rows.sheet.top, column, target.value),
  });
  const kinds = h(
    "select",
    {
      key: column,
      "aria-label": "What this column is",
      disabled,
      onchange: acting(({ target }) => grid.say(target.value, isHidden)),
    },
    option("", said || !kind ? "what it looks like" : `${taken.kinds[kind]}, it seems`),
    Object.entries(taken.kinds).map(([value, label]) => option(value, label)),
  );
  const hide = acting(({ target }) => grid.say(said, !target.checked));
  const shown = h("input", { key: column, type: "checkbox", checked: !isHidden, disabled, onchange: hide });
  return h("div.tools.column", null, name, "is", kinds, h("label.check", null, shown, "On the card"));
}

function table(grid) {
  const { rows, taken, headings } = grid;
  const { top } = rows.sheet;
  const figures = studio.cardFigures;
  const some = rows.sheet.rows.slice(top + 1, top + 200);
  const widths = headings.map((heading, column) => {
    const longest = Math.max(heading.length + 2, ...some.map((cells) => cells[column]?.length ?? 0));
    return Math.min(240, Math.max(76, 16 + 8 * longest));
  });
  const gutter = GUTTER + (figures ? FIGURE : 0);
  const faults = new Map(taken.faults.toReversed().map((fault) => [String(fault.at), fault]));
  const cell = (tag, row, column, ...content) => {
    const fault = faults.get(`${row},${column}`);
    const onclick = () => {
      grid.choose(row === top ? grid.row : row, column, row !== top);
      if (row === top && !headings[column])
        /** @type {HTMLElement} */ (document.querySelector(".grid .column input")).focus();
    };
    const classes = [
      fault?.severity,
      grid.kindOf(column) === "left-out" && "left-out",
      column === grid.column && "here",
    ];
    return h(
      tag,
      { role: row === top ? "columnheader" : "gridcell", dir: "auto", class: classes, title: fault?.text, onclick },
      content,
    );
  };
  const line = (row) => {
    const figure = figures?.[taken.cards?.[row]];
    const ondrop = acting((event) => {
      const [file] = event.dataTransfer.files;
      if (!grid.canEdit || !(file?.type.startsWith("image/") || /\.hei[cf]$/i.test(file?.name))) return;
      event.preventDefault();
      event.stopPropagation();
      return grid.addPicture(row, file);
    });
    const classes = [row === grid.row && "here", taken.left_out?.[row] && "left-out"];
    return h(
      "div.line",
      { key: row, role: "row", "aria-rowindex": row + 1, class: classes, vars: { row: row - top - 1 }, ondrop },
      h(
        "div",
        { role: "rowheader" },
        figure && h(figure.standsOut ? "mark" : "b", { title: figure.title }, figure.text),
        row + 1,
      ),
      headings.map((_, column) => cell("div", row, column, rows.cell(row, column))),
    );
  };
  const first = top + 1 + Math.max(0, grid.firstInSight - 10);
  const drawn = Array.from({ length: Math.max(0, Math.min(DRAWN, grid.lastRow + 1 - first)) }, (_, at) => first + at);
  const onscroll = ({ target }) => {
    const now = 10 * Math.floor(target.scrollTop / ROW / 10);
    if (now === grid.firstInSight) return;
    grid.firstInSight = now;
    studio.draw();
  };
  const value = rows.cell(grid.row, grid.column);
  const left = widths.slice(0, grid.column).reduce((sum, each) => sum + each, gutter);
  const lines = value
    .split("\n")
    .reduce((sum, each) => sum + Math.ceil((8 * each.length + 1) / widths[grid.column]), 0);
  const field = h("textarea", {
    value,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "off",
    readonly: !grid.canEdit,
    "aria-label": `${headings[grid.column] || "New column"}, row ${grid.row + 1}`,
    vars: {
      row: grid.row - top - 1,
      left: `${left}px`,
      wide: `${widths[grid.column]}px`,
      lines: Math.min(8, lines || 1),
    },
    onfocus: ({ target }) => grid.complete(target),
    oninput: ({ target }) => grid.type(grid.row, grid.column, target.value),
    onkeydown: (event) => grid.key(event),
    onpaste: acting((event) => grid.paste(event)),
  });
  const sizes = { count: grid.lastRow - top, high: `${ROW}px`, head: `${HEAD}px`, gutter: `${gutter}px` };
  const heads = headings.map((heading, column) =>
    cell("div", top, column, h("b", null, heading || "+"), h("small", null, taken.kinds[grid.kindOf(column)])),
  );
  return h(
    "div.sheet",
    { onscroll, vars: { ...sizes, columns: [gutter, ...widths].map((each) => `${each}px`).join(" ") } },
    h(
      "div",
      { role: "grid", "aria-label": "Cards", "aria-rowcount": grid.lastRow + 1 },
      h("div.line.head", { role: "row" }, h("div", { role: "columnheader" }, figures && "Playtest"), heads),
      drawn.map(line),
    ),
    field,
  );
}

function aside(grid) {
  const { taken, row, column } = grid;
  const [card, why] = [taken.cards?.[row], taken.left_out?.[row]];
  const faults = taken.faults.filter(({ at }) => at[0] === row || (at[0] === grid.rows.sheet.top && at[1] === column));
  return h(
    "aside",
    null,
    grid.face ? h("img", { src: svgUrl(grid.face), alt: `The card of row ${row + 1}` }) : h("div.no-card"),
    h(
      "div",
      null,
      card && h("p.faint", null, "In rules: ", h("code", null, card)),
      why && h("p.faint", null, `This row is left out: ${why}.`),
      h("p", null, studio.cardFigures?.[card]?.title),
      faults.map(({ severity, text }) => h("p", { class: severity }, text)),
    ),
  );
}

function whyFixed({ file, taken }) {
  if (isWorkbook(file.name))
    return "Change a workbook in your spreadsheet program. The game follows each time you save.";
  return !taken.is_included && "The game does not include this list.";
}

studio.listView = (file) => {
  const grid = gridOf(file);
  const { rows } = grid;
  if (!rows.isFresh) rows.load();
  if (rows.error || !rows.sheet)
    return h("div.scrolling", null, h(rows.error ? "pre" : "p.faint", null, rows.error || "One moment…"));
  grid.row = Math.max(rows.sheet.top + 1, Math.min(grid.row, grid.lastRow));
  grid.column = Math.max(0, Math.min(grid.column, grid.headings.length - 1));
  grid.follow().catch(() => {});
  const sheet = ({ title }, at) => button(title, () => (rows.shown = at), { "aria-pressed": at === rows.shown });
  const why = whyFixed(grid);
  return h(
    "div.grid",
    { key: file.name },
    h(
      "div.tools",
      null,
      rows.sheets.length > 1 && rows.sheets.map(sheet),
      grid.canEdit && rowTools(grid),
      why && h("p.faint", null, why),
    ),
    columnTools(grid),
    h("div.beside", null, table(grid), aside(grid)),
  );
};

studio.listReveal = async ({ file, start }) => {
  const grid = gridOf(open.get(file));
  await grid.rows.load();
  if (grid.rows.sheet) grid.choose(...grid.rows.placeOf(start));
};
