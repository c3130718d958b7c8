// The reader's language. It does what cardrules_dsl/words/language.py does, on the data of `Language.for_page`.

const GAP = /\{\{|\}\}|\{([^{}]*)\}/g;
const KEPT = "cardrules-language";

let current = { code: "en", direction: "ltr", digits: "", plurals: [], words: {} };

/** Also tells the document its language and direction. Draw the page again afterwards. */
export function setLanguage(language) {
  current = language;
  document.documentElement.lang = language.code;
  document.documentElement.dir = language.direction;
}

export const language = () => current;

/** In the language's own digits. */
export const number = (value) => String(value).replace(/\d/g, (digit) => [...current.digits][digit] ?? digit);

/** The plural form follows the gap `count`, or else the first gap that holds a number. */
export function word(name, gaps = {}) {
  let wording = current.words[name];
  if (wording === undefined) throw new Error(`No word is called '${name}'.`);
  if (typeof wording !== "string") {
    const named = [wording.other, ...Object.values(wording)].flatMap((text) => [...text.matchAll(GAP)]);
    const count = [gaps.count, ...named.map(([, gap]) => gaps[gap?.trim()])].find(Number.isInteger);
    wording = wording[count === undefined ? "other" : form(Math.abs(count))] ?? wording.other;
  }
  return wording.replace(GAP, (whole, gap) => {
    if (gap === undefined) return whole[0];
    const value = gaps[gap.trim()] ?? "";
    return typeof value === "number" ? number(value) : value;
  });
}

/** "Ana, Ben and Cy". */
export function listed(items, joint = "and") {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(`${word("comma")} `)} ${word(joint)} ${items.at(-1)}`;
}

function form(count) {
  const fits = ([, least, most, modulus]) => {
    const tail = modulus ? count % modulus : count;
    return least <= tail && tail <= most;
  };
  return current.plurals.find(fits)?.[0] ?? "other";
}

/** The code that was chosen on this device, or "". A browser may refuse its storage. */
export function chosenLanguage() {
  try {
    return localStorage.getItem(KEPT) ?? "";
  } catch {
    return "";
  }
}

export function chooseLanguage(code) {
  try {
    localStorage.setItem(KEPT, code);
  } catch {
    // The choice then lasts as long as the page.
  }
}
