// What shows at once, before Python runs: a game's rule book, or the shelf of all the games.

import { h, svgUrl } from "../static/dom.js";
import { word } from "../static/words.js";
import { bookSections } from "../studio/book.js";

export function progress({ share, isReady = false, trouble }, ready = "") {
  if (trouble) {
    const again = h("button", { onclick: () => location.reload() }, word("lobby-try-again"));
    return h("div.trouble", { role: "alert" }, h("p", { dir: "auto" }, trouble), again);
  }
  const text = isReady ? ready : word(share === null ? "published-starting" : "published-fetching");
  const bar = h("progress", { key: share === null, "aria-hidden": true, ...(share !== null && { value: share }) });
  return h("div.progress", null, h("p", { role: "status" }, text), !isReady && bar);
}

const levels = (level, choose) =>
  h(
    "select",
    { "aria-label": word("lobby-bots"), value: level, onchange: ({ target }) => choose(target.value) },
    ["easy", "normal", "hard"].map((each) => h("option", { value: each, selected: each === level }, `${word("lobby-bots")}: ${word(`lobby-bots-${each}`)}`)),
  );

export const strip = (game, isSite, level, chooseLevel, inStudio) =>
  h(
    "nav.strip",
    null,
    isSite && h("a", { href: "#" }, word("published-all-games")),
    game.players[1] > 1 && levels(level, chooseLevel),
    h("span.gap"),
    h("a", { href: inStudio }, word("published-studio")),
  );

export function cover(game, loading, play, isWanted) {
  const { title, about, sections } = game.book;
  return h(
    "main.cover",
    null,
    h("h1", { dir: "auto" }, title),
    h("p", { dir: "auto" }, about),
    !loading.trouble && h("button.go", { onclick: play, disabled: isWanted }, word("published-play")),
    progress(loading, word("published-ready")),
    h("article.book", null, bookSections(sections)),
  );
}

export function gallery(games, loading) {
  const tile = ({ name, book, samples, players: [least, most] }) =>
    h(
      "li",
      { key: name },
      h("div.samples", { "aria-hidden": true }, samples.map((svg) => h("img", { src: svgUrl(svg), alt: "" }))),
      h("h3", { dir: "auto" }, book.title),
      h("p.players", null, least === most ? `${least} ${least === 1 ? "player" : "players"}` : `${least} to ${most} players`),
      h("p", { dir: "auto" }, book.about),
      h(
        "div.ways",
        null,
        h("a.button.primary", { href: `#play=${name}`, "aria-label": `Play ${book.title}` }, "Play"),
        h("a.button", { href: `#studio=${name}`, "aria-label": `Change the rules of ${book.title}` }, "Change the rules"),
      ),
    );
  const families = [...new Set(games.map(({ family }) => family))];
  return h(
    "main.cover.gallery",
    null,
    h("h1", null, "cardrules"),
    h("p", null, "Play a card game, change its rules, or write your own. It all happens in this browser."),
    h("a.button.go", { href: "#studio" }, "Open the studio"),
    loading.trouble && progress(loading),
    families.map((name) => [h("h2", null, name), h("ul", null, games.filter(({ family }) => family === name).map(tile))]),
  );
}
