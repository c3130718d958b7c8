// @ts-check
// The rows of a card list, and changes to them. A row that is not changed keeps its very text.

import { edit, inOrder } from "./documents.js";
import { call, isWorkbook, studio } from "./state.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

export class Rows {
  /** @type {{ rows: string[][], starts: number[], top: number, separator: string, title: string }[]} */
  sheets = [];
  shown = 0;
  error = "";
  /** @type {string[]} */
  #lines = [];
  #rest = ""; // empty rows at the end
  /** @type {unknown} */
  #from = null; // the text that was cut, or a workbook's version and check
  /** @type {Promise<void> | null} */
  #loading = null;

  constructor(file) {
    this.file = file;
  }

  get sheet() {
    return this.sheets[this.shown] ?? this.sheets[0];
  }

  get #source() {
    return isWorkbook(this.file.name) ? studio.check : this.file.text;
  }

  get isFresh() {
    return this.#from === this.#source;
  }

  cell = (row, column) => this.sheet.rows[row]?.[column] ?? "";

  /** Waits until the rows are those of the file as it is now. */
  load() {
    this.#loading ??= this.#fetch().finally(() => {
      this.#loading = null;
      studio.draw();
    });
    return this.#loading;
  }

  async #fetch() {
    while (!this.isFresh) {
      const [source, { name, text }] = [this.#source, this.file];
      try {
        [this.sheets, this.error] = [await call("grid.sheets", { name, text }), ""];
        const { starts } = this.sheet;
        this.#lines = starts.slice(1).map((end, row) => text.slice(starts[row], end - 1));
        this.#rest = text.slice(starts.at(-1));
      } catch (error) {
        this.error = error.message;
        if (studio.isCutOff) return new Promise((resolve) => setTimeout(resolve, 1000));
      }
      this.#from = source;
    }
  }

  /** One step of the history. Changes in a row that are given the same `run` are one. */
  change(label, work, run = {}) {
    const apply = () => {
      if (this.error || !this.file.writable) return;
      work();
      const text = `${this.#lines.join("\n")}\n${this.#rest}`;
      this.#from = text;
      edit(this.file, text, { label, run });
    };
    return this.isFresh ? apply() : inOrder(() => this.load().then(apply));
  }

  /** The table grows to hold it. */
  put(row, column, text) {
    const { rows, top } = this.sheet;
    while (rows.length <= Math.max(row, top)) this.insert(rows.length, []);
    for (const [at, wide] of [
      [top, column + 1],
      [row, Math.max(column + 1, rows[top].length)],
    ])
      if (at === row || rows[at].length < wide) {
        rows[at] = Array.from({ length: Math.max(wide, rows[at].length) }, (_, each) => rows[at][each] ?? "");
        if (at === row) rows[at][column] = text;
        this.#lines[at] = this.#written(rows[at]);
      }
  }

  insert(row, cells) {
    this.sheet.rows.splice(row, 0, [...cells]);
    this.#lines.splice(row, 0, this.#written(cells));
  }

  remove(row) {
    this.sheet.rows.splice(row, 1);
    this.#lines.splice(row, 1);
  }

  /** Only the rows at `places` move. Empty cells come last, and rows that are in order already turn round. */
  sort(places, column) {
    const { rows } = this.sheet;
    const ordered = (way) =>
      places.toSorted((one, other) => {
        const [a, b] = [one, other].map((row) => this.cell(row, column).trim());
        return Number(!a) - Number(!b) || way * (Number(a) - Number(b) || collator.compare(a, b));
      });
    const order = ordered(1).some((row, at) => row !== places[at]) ? ordered(1) : ordered(-1);
    const moved = order.map((row) => ({ cells: rows[row], line: this.#lines[row] }));
    for (const [at, row] of places.entries()) [rows[row], this.#lines[row]] = [moved[at].cells, moved[at].line];
    return (row) => places[order.indexOf(row)] ?? row;
  }

  /** The row and column of a place in the text. */
  placeOf(offset) {
    let starts = this.sheet.starts;
    if (!isWorkbook(this.file.name)) {
      starts = [0];
      for (const line of this.#lines.slice(0, -1)) starts.push((starts.at(-1) ?? 0) + line.length + 1);
    }
    const row = Math.max(
      0,
      starts.findLastIndex((start) => start <= offset),
    );
    const before = (this.#lines[row] ?? "").slice(0, offset - starts[row]).replace(/"[^"]*("|$)/g, "");
    return [row, before.split(this.sheet.separator).length - 1];
  }

  #written(cells) {
    const { separator } = this.sheet;
    const quoted = (text) =>
      /^ |["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
    return cells.map(quoted).join(separator);
  }
}
