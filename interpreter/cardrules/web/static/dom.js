// Pages are described with `h` and drawn with `patch`. Text only ever becomes text nodes, and an element that stays
// is kept, with its focus and any tap in progress.

const PROPERTIES = new Set(["value", "checked", "selected"]);

/** `tag` may carry classes: "button.big". `vars` sets CSS variables, and `key` tells like siblings apart. */
export function h(tag, props, ...children) {
  const [name, ...classes] = tag.split(".");
  const all = [...classes, ...[props?.class].flat().filter(Boolean)].join(" ");
  return { name, key: `${tag} ${props?.key ?? ""}`, props: { ...props, class: all || null, key: null }, children };
}

export function patch(parent, ...children) {
  const wanted = children.flat(Infinity).filter((child) => child || child === 0);
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = node.drawn?.key ?? node.nodeName;
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const nodes = wanted.map(
    (child) =>
      spare.get(child.key ?? "#text")?.shift() ??
      (child.name ? document.createElement(child.name) : document.createTextNode("")),
  );
  for (const unused of spare.values()) unused.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (wanted[at].name) update(node, wanted[at]);
    else if (node.data !== String(wanted[at])) node.data = wanted[at];
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

function update(element, described) {
  const old = element.drawn?.props ?? {};
  element.drawn = described;
  if (!described.props.keeps) patch(element, described.children); // `keeps`: other code fills it
  for (const name of Object.keys({ ...old, ...described.props })) {
    const value = described.props[name];
    if (value === old[name]) continue;
    if (name === "vars") setVariables(element, { ...old.vars }, value ?? {});
    else if (name.startsWith("on") || PROPERTIES.has(name)) element[name] = value ?? null;
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

function setVariables(element, old, vars) {
  for (const name of Object.keys({ ...old, ...vars })) element.style.setProperty(`--${name}`, vars[name] ?? "");
}

export const svgUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
export const capital = (text) => text.replace(/^./u, (letter) => letter.toUpperCase());
export const spaced = (name) => name.replace(/[-_]/g, " ");

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => Array.from(document.querySelectorAll(selector));

/** One of the elements that the page's HTML holds from the start. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
