// Runs in a table's page. It looks for faults in the layout, and plays by tapping what a finger could reach.
async () => {
  const { state } = await import("../static/state.js");
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (element) => `${element.className} '${element.ariaLabel ?? element.textContent}'`;
  const SMALLEST_TARGET = 14; // pixels of a control that must lie open, both ways

  // People's pauses between taps are skipped, not waited for.
  const [realNow, clock] = [performance.now.bind(performance), { ahead: 0 }];
  performance.now = () => realNow() + clock.ahead;

  function isOpenAt(element, x, y) {
    const reach = SMALLEST_TARGET - 1;
    return [
      [x, y],
      [x + reach, y + reach],
    ].every((point) => element.contains(document.elementFromPoint(...point)));
  }

  function canBeHit(element) {
    const hit = () => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const middle = [left + (width - SMALLEST_TARGET) / 2, top + (height - SMALLEST_TARGET) / 2];
      return [middle, [left + 3, top + 3], [left + 3, middle[1]], [middle[0], top + 1]].some((point) =>
        isOpenAt(element, ...point),
      );
    };
    const box = element.closest(".table, .hand, .options");
    if (hit() || !box) return hit();
    box.scrollTop += element.getBoundingClientRect().top - box.getBoundingClientRect().top - 8;
    return hit();
  }

  /** As far as it shows in a box that scrolls. */
  function shownPart(element) {
    const own = element.getBoundingClientRect();
    const box = (element.parentElement.closest(".table, .options") ?? element).getBoundingClientRect();
    return {
      left: own.left,
      right: own.right,
      top: Math.max(own.top, box.top),
      bottom: Math.min(own.bottom, box.bottom),
    };
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isLive = (element) => !element.closest("[inert], [hidden]");

  function* crowding() {
    if (document.documentElement.scrollWidth > innerWidth) yield "the page scrolls sideways";
    if (document.documentElement.scrollHeight > innerHeight) yield "the page is higher than the screen";
    for (const box of all(".board, .table, .hand, .talk, .details"))
      if (box.scrollWidth > box.clientWidth + 1) yield `${box.className} is cut at the side`;
    for (const sheet of all(".notice")) {
      const [edges, range] = [sheet.getBoundingClientRect(), document.createRange()];
      for (const line of sheet.querySelectorAll("h2, th, td, li, button")) {
        range.selectNodeContents(line);
        const { left, right, width } = range.getBoundingClientRect();
        if (width && (left < edges.left || right > edges.right)) yield `'${line.textContent}' runs off the sheet`;
      }
    }
    // Cards of one zone may lie on each other, so a zone counts as one thing.
    const things = all(
      ".board :is(header button, .standing button, .talk button, .talk input, .prompt, .hand, .zone:not(.bare))",
    ).filter(isLive);
    const boxes = things.map(shownPart);
    for (const [at, thing] of things.entries()) {
      if (
        boxes[at].left < -1 ||
        boxes[at].right > innerWidth + 1 ||
        (boxes[at].bottom > innerHeight + 1 && boxes[at].bottom > boxes[at].top)
      )
        yield `${named(thing)} is off the screen`;
      for (let other = 0; other < at; other++)
        if (overlap(boxes[at], boxes[other])) yield `${named(thing)} covers ${named(things[other])}`;
    }
  }

  function* outOfReach() {
    const controls = all("[data-tap]").filter(isLive);
    for (const control of controls) if (!canBeHit(control)) yield `${named(control)} cannot be hit`;
    const uses = new Set(controls.flatMap((control) => JSON.parse(control.dataset.tap)).map(String));
    const isHeldUp = state.lifted || state.doubt || state.scene.sheet;
    const steps = isHeldUp ? [] : state.draft ? [state.draft.offer] : state.scene.offers;
    for (const { rule, kind, options, numbers, can_finish } of steps) {
      const isOpened = !state.draft && controls.some((control) => control.dataset.opens === rule);
      const [least, most] = [numbers?.[0][0], numbers?.at(-1)[1]];
      const count = numbers?.reduce((sum, [first, last]) => sum + last - first + 1, 0);
      if (isOpened || (numbers && document.querySelector(".dial input")?.max === String(count - 1))) continue;
      const wanted = numbers
        ? [least, most]
        : [...options.map(({ arg }) => arg), ...(kind === "none" || can_finish ? [null] : [])];
      for (const arg of wanted) if (!uses.has(String([rule, arg]))) yield `nothing leads to ${rule} ${arg}`;
    }
    for (const button of all(".board button"))
      if (!button.ariaLabel && !button.textContent && !button.querySelector("img:not([alt=''])"))
        yield `${button.className} has no name`;
  }

  function* outOfSight() {
    const box = document.querySelector(".hand")?.getBoundingClientRect();
    const isInSight = (card) => card.getBoundingClientRect().top + 2 * SMALLEST_TARGET < box.bottom;
    if (!state.draft && !all(".held.legal").every(isInSight) && all(".held:not(.legal, .picked)").some(isInSight))
      yield "a playable card is out of sight";
    for (const bubble of all(".bubble"))
      for (const name of all(".who"))
        if (overlap(bubble.getBoundingClientRect(), name.getBoundingClientRect()))
          yield `a bubble covers ${name.textContent}`;
  }

  let handBox = null;
  function* faults() {
    yield* crowding();
    yield* outOfSight();
    yield* outOfReach();
    const box = JSON.stringify(document.querySelector(".hand")?.getBoundingClientRect());
    if (handBox?.scene === state.scene && handBox.width === innerWidth && handBox.box !== box)
      yield "the hand has moved during a choice";
    handBox = { scene: state.scene, width: innerWidth, box };
  }

  const wakers = [];
  const nextDrawing = () => new Promise((resolve) => (wakers.push(resolve), setTimeout(resolve, 500)));
  let touring = null; // counts the steps of a tour: each move by anyone, and each choice on the way to one's own
  const isTourOver = () => touring && (touring.steps >= touring.most || touring.faults.length > 0);
  const draw = state.draw;
  state.draw = () => {
    if (!isTourOver()) {
      draw();
      const shown = [state.scene, state.draft, state.lifted, state.doubt];
      if (touring && state.scene && !state.draft?.awaits && shown.some((part, at) => part !== touring.shown[at]))
        Object.assign(touring, {
          shown,
          steps: touring.steps + 1,
          faults: [...faults()],
          scrolled: touring.scrolled + all(".table, .hand").some((box) => box.scrollHeight > box.clientHeight + 8),
        });
    }
    for (const wake of wakers.splice(0)) wake();
  };
  const isSettled = () =>
    state.scene &&
    !state.draft?.awaits &&
    (state.scene.over || state.scene.fault || (!state.scene.quick.some(({ down }) => down) && next()));

  /** The table answers in order, so by then it has heard all that the page sent before. */
  const heard = () =>
    new Promise((resolve) => {
      state.on.story = resolve;
      state.send({ type: "story" });
    });

  async function settled() {
    const giveUpAt = realNow() + 30_000;
    await heard();
    while (!isTourOver() && !isSettled()) {
      if (realNow() > giveUpAt) throw new Error(`Nothing to tap at: ${document.querySelector(".prompt")?.textContent}`);
      await nextDrawing();
    }
  }

  let seed = 1;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;

  /** A call is made when it can be. Sitting a race out is likelier than not, or some games would never end. */
  function next() {
    const controls = all("[data-tap]:not([data-aside], [aria-pressed='true']), .round .primary").filter(isLive);
    if (controls.length > 1 && random(40)) controls.splice(0, Infinity, ...controls.filter((each) => !each.matches(".final")));
    const first = (selector) => controls.find((control) => control.matches(selector));
    const eager = state.scene.race ? random(8) && first(".quiet") : (first(".big") ?? (random(2) && first(".confirm")));
    return eager || controls[random(controls.length || 1)];
  }

  /** Looks and taps, `steps` times or until the game ends. */
  async function play(steps) {
    for (let step = 0; step < steps; step++) {
      await settled();
      if (isTourOver()) break;
      const found = touring ? [] : [...faults()];
      if (found.length || state.scene.fault)
        return { steps: step, faults: [...found, state.scene.fault].filter(Boolean) };
      if (state.scene.over) return { steps: step, faults: [] };
      clock.ahead += 1000;
      next()?.click();
    }
    return { steps, faults: [] };
  }

  async function tour(players, most) {
    await deal(players);
    touring = { most, steps: 0, scrolled: 0, shown: [], faults: [] };
    state.draw();
    const { faults: stopped } = await play(Infinity);
    const { steps, scrolled, faults: found } = touring;
    return { steps, scrolled, faults: [...found, ...stopped] };
  }

  async function deal(players) {
    const { roster } = state;
    if (roster.started) state.send({ type: "end" });
    state.send({ type: "seats", count: players });
    state.send({ type: "start" });
    await heard();
    [handBox, seed, touring] = [null, 1, null];
    while (!state.scene) await nextDrawing();
  }

  while (!state.roster) await nextDrawing();
  window.inspector = {
    state,
    play,
    tour,
    deal,
    settled,
    heard,
    faults: () => [...faults()],
    later: (by = 1000) => (clock.ahead += by),
  };
};
