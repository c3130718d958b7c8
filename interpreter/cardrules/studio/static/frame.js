// The table's own page, in a frame. A new one is shown only when it has drawn, so a change of rules does not flash.

let pages = 0;

export class TableFrame {
  #frames = []; // the one that is shown, and perhaps the next

  /** `area` names the calls that reach the room. `load` gives a frame the table's page. */
  constructor(link, area, slot, load) {
    Object.assign(this, { link, area, slot, load });
  }

  /** `kit`, if there is one, is in the game's own language. The page loads at once, and joins when `opened` is done. */
  show(kit, opened = null) {
    const frame = Object.assign(document.createElement("iframe"), { title: "The table", className: "coming" });
    const call = async (name, args) => (await opened, this.link.call(`${this.area}.${name}`, args));
    let code = "";
    this.#frames.push(frame);
    return new Promise((resolve) => {
      const reveal = () => {
        const at = this.#frames.indexOf(frame);
        if (at > 0) this.#frames.splice(0, at).forEach((old) => old.remove());
        frame.className = "";
        resolve();
      };
      const connect = (onFrame, onLink) => {
        if (frame !== this.#frames.at(-1)) return resolve(), () => {};
        const number = ++pages;
        this.link.on.frames = ({ page, frames }) => page === number && (onLink(true), frames.forEach(onFrame), reveal());
        call("join", { number, code, edition: kit?.edition }).catch(reveal);
        return (message) => number === pages && call("send", { message }).catch(() => onFrame({ type: "lost" }));
      };
      const fetchKit = async (wanted) => {
        code = wanted;
        const fits = kit && (code === kit.language.code || !(code in kit.languages));
        return fits ? kit : call("kit", { code }).catch((error) => (reveal(), Promise.reject(error)));
      };
      frame.transport = { kit: fetchKit, connect };
      this.load(frame);
      this.slot.append(frame);
    });
  }

  get isShown() {
    return this.#frames.length > 0;
  }

  focus() {
    this.#frames[0]?.focus();
  }

  close() {
    if (this.isShown) this.link.call(`${this.area}.leave`).catch(() => {});
    this.#frames.splice(0).forEach((frame) => frame.remove());
  }
}
