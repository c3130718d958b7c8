// @ts-check
// The front page's list of games, narrowed by name, family, players and age.

import { h, svgUrl } from "./dom.js";
import { field, numbered, range, select } from "./fields.js";
import { chooseGame, order, page } from "./order.js";
import { word } from "./words.js";

const OLDEST_CHILD = 7;
const ANYTHING = { text: "", family: "", players: "", age: "" };
const wanted = { ...ANYTHING, players: page.party > 1 ? String(page.party) : "" };

// Keyboards differ in their quotes and dashes, and in the Arabic or Persian forms of two letters.
const plain = (text) =>
  text
    .replace(/['"`´ʼ\p{Pi}\p{Pf}„]/gu, "")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[\p{Pd}\u200c]/gu, " ")
    .replaceAll("ي", "ی")
    .replaceAll("ك", "ک")
    .toLowerCase();
const distinct = (values) => [...new Set(values)];

/** Spaces and the endings of longer words count for nothing: "gofish" finds Go Fish, and "recycle" recycling. */
function matches(described) {
  const text = plain(described).replace(/\s/g, "");
  const stem = (part) => part.slice(0, Math.max(5, part.length - 3));
  return plain(wanted.text)
    .split(/\s+/)
    .every((part) => text.includes(stem(part)));
}

function want(changes) {
  Object.assign(wanted, changes);
  page.draw();
}

function fits({ family, min, max, age }) {
  const players = Number(wanted.players);
  return (
    (!wanted.family || family === wanted.family) &&
    // Bots fill the seats that a party leaves.
    (!players || (players <= max && (players >= min || players === page.party))) &&
    (!wanted.age || (age ?? 0) <= Number(wanted.age))
  );
}

/** The cards' names are searched only if nothing else is found, or "hearts" would find nearly every game. */
function search(games) {
  const described = ({ id, title, family, about, age }) =>
    [id, title, family, about, age !== null && age <= OLDEST_CHILD ? word("lobby-for-children") : ""].join("|");
  const found = games.filter((game) => matches(described(game)));
  return found.length ? found : games.filter((game) => matches(`${described(game)}|${game.card_names}`));
}

export function finder() {
  const found = search(page.offer.games).filter(fits);
  const shelf = (family) =>
    h(
      "section.shelf",
      { key: family },
      h("h2", { dir: "auto" }, family),
      h("div.tiles", null, found.filter((game) => game.family === family).map(tile)),
    );
  const showAll = () => want(ANYTHING);
  return [
    filters(page.offer.games),
    h(
      "p",
      { role: "status", class: found.length > 0 && "unseen" },
      found.length ? word("lobby-found", { count: found.length }) : word("lobby-none-found"),
    ),
    !found.length && h("div.buttons", null, h("button", { onclick: showAll }, word("lobby-all-games"))),
    h("div.shelves", null, distinct(found.map((game) => game.family)).map(shelf)),
  ];
}

function filters(games) {
  const set = (part) => (value) => want({ [part]: value });
  const filter = (part, label, labels) =>
    field(word(label), select([["", word("lobby-any")], ...labels], wanted[part], set(part)));
  const families = distinct(games.map((game) => game.family));
  const ages = distinct(games.map((game) => game.age).filter(Number.isInteger)).sort((a, b) => a - b);
  return h(
    "div.box.filters",
    { role: "search" },
    field(
      word("lobby-search"),
      h("input", {
        type: "search",
        dir: "auto",
        value: wanted.text,
        oninput: ({ target }) => set("text")(target.value),
      }),
    ),
    filter(
      "family",
      "lobby-family",
      families.map((family) => [family, family]),
    ),
    filter("players", "lobby-players", numbered(range(1, Math.max(...games.map((game) => game.max))))),
    filter(
      "age",
      "lobby-age",
      ages.map((count) => [count, word("lobby-years", { count })]),
    ),
  );
}

export function facts({ min, max, age }) {
  const players = word(min === max ? "lobby-player-count" : "lobby-player-range", { least: min, count: max });
  return [h("span", null, players), age !== null && [" ", h("span", null, word("lobby-from-age", { count: age }))]];
}

function tile(game) {
  const choose = () => {
    if (wanted.players && Number(wanted.players) !== page.party) order.players = Number(wanted.players);
    chooseGame(game.id);
  };
  return h(
    "button.tile",
    { key: game.id, onclick: choose, title: game.about },
    h(
      "span.samples",
      null,
      game.cards.map((svg) => h("img", { src: svgUrl(svg), alt: "" })),
    ),
    h("bdi", null, game.title),
    h("small.facts", null, facts(game)),
  );
}
