// Words for the person: a toast for the eyes, and live regions for a screen reader.

const MOST_KEPT = 30;
let fading;

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.className = document.querySelector(".centre.fanned") ? "low" : ""; // columns hang from the top
  clearTimeout(fading);
  fading = setTimeout(() => (element.textContent = ""), 2000 + 40 * text.length);
}

export function speak(text) {
  const log = document.getElementById("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > MOST_KEPT) log.firstChild.remove();
}

/** Cuts in on whatever is being read. */
export function interrupt(text) {
  document.getElementById("urgent").replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
