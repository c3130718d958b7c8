// Calls to Python, wherever it runs. See session.py.

export class Link {
  on = {}; // by kind of push: who hears it
  #waiting = new Map();
  #count = 0;

  constructor(post) {
    this.post = post;
  }

  /** Fails with an Error that a person can read. */
  call(name, args = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#count;
      this.post(JSON.stringify({ id, call: name, args }));
      this.#waiting.set(id, { resolve, reject });
    });
  }

  hear(text) {
    const message = JSON.parse(text);
    if (message.push) return this.on[message.push]?.(message);
    const { resolve, reject } = this.#waiting.get(message.id) ?? {};
    this.#waiting.delete(message.id);
    "error" in message ? reject?.(new Error(message.error)) : resolve?.(message.result);
  }

  fail(reason) {
    for (const { reject } of this.#waiting.values()) reject(new Error(reason));
    this.#waiting.clear();
  }
}
