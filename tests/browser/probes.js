/** Uses and reads any widget from inside its page, knowing only the markup that all share. */
(() => {
  const GESTURES = 6;
  const MOMENTS = 12;
  const IDLE = "[data-aside], [type=radio]:checked";
  const PATIENCE = 45_000;
  const all = (root, selector) => [...root.querySelectorAll(selector)];

  async function rest(root) {
    for (let waited = 0; waited < PATIENCE; waited += 20) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      if (["ready", "error"].includes(root.dataset.state)) return;
    }
    throw new Error(`The widget stays ${root.dataset.state}`);
  }

  function use(control, value) {
    if (value === null) return control.click();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** What can be done to each control: its id, and a value to give it or null to press it. */
  const offers = (root) =>
    all(root, "form :is(button, input, select)[id][name]:not([data-local], :disabled)")
      .filter((control) => control.checkVisibility() && !control.matches(IDLE))
      .map((control) => {
        if (control.matches("select")) return [control.id, control.options[1].value];
        if (control.matches("[type=range]")) return [control.id, control.min];
        return [control.id, control.matches("button, [type=checkbox], [type=radio]") ? null : "4"];
      });

  /** The same gestures at each run: spread over the controls, and with one press made twice. */
  async function oneByOne(root) {
    const [first, done] = [new Set(offers(root).map(String)), []];
    // After a refusal, it goes on for a while in search of an answer.
    for (let turn = 0; turn < GESTURES * (root.dataset.state === "error" ? 2 : 1); turn++) {
      const open = offers(root).filter((offer) => first.has(String(offer)));
      const buttons = open.filter(([, value]) => value === null);
      const among = turn % 3 && buttons.length ? buttons : open;
      const again = turn === 2 && open.find((offer) => String(offer) === String(done[1]));
      const gesture = again || among[Math.floor(((turn * 0.618) % 1) * among.length)];
      if (!gesture) break;
      use(document.getElementById(gesture[0]), gesture[1]);
      done.push(gesture);
      await rest(root);
    }
    return done;
  }

  async function atOnce(root, gestures) {
    for (const [id, value] of gestures) use(document.getElementById(id), value);
    await rest(root);
  }

  async function undoAll(root) {
    for (let turn = 0; turn <= 2 * GESTURES; turn++) root.querySelector("[data-undo]").click();
    await rest(root);
  }

  const outcome = (root) => ({
    state: root.dataset.state,
    controls: all(root, ":is(input, select, [data-choice]):not([type=hidden], [data-cell] > *)")
      .filter((control) => control.name)
      .map((control) => [control.name, control.value, control.checked, control.ariaPressed]),
    cells: all(root, "[data-cell]").map((cell) => cell.dataset.value),
    text: root.querySelector("form").textContent,
    address: location.search + location.hash,
  });

  const shown = (cell) => (cell.querySelector("input")?.value ?? cell.textContent).trim();

  /** A letter or an empty cell adds nothing. */
  function number(text) {
    const [top, bottom = 1] = text.replace("−", "-").replaceAll(",", "").split("/");
    return (top.endsWith("²") ? Number.parseInt(top, 10) ** 2 : top / bottom) || 0;
  }

  /** The sums that are not those of their lines, and the copies that are not of their boards. */
  function untruths(root) {
    const found = [];
    if (root.dataset.state === "error") return found;
    for (const sum of all(root, ".board [data-line]:not([data-sum=hidden])")) {
      const cells = all(sum.closest("table"), `[data-lines~="${sum.dataset.line}"]`).map(shown);
      const [said, total] = [
        shown(sum.firstElementChild),
        cells.map(number).reduce((a, b) => a + b),
      ];
      if (Math.abs(number(said) - total) > 1e-9 || !sum.ariaLabel.includes(said))
        found.push(`${cells} is said to be ${said}: ${sum.ariaLabel}`);
    }
    for (const button of all(root, "[data-square] [data-copy]")) {
      const board = button.closest("[data-stage], article, form").querySelector('[data-board=""]');
      // A film that has yet to fill its board hands out the square that it is building.
      if (!board || board.querySelector(".blank")) continue;
      let copied = "";
      navigator.clipboard.writeText = async (text) => {
        copied = text;
      };
      button.click();
      const cells = all(board, "[data-cell]").map((cell) => shown(cell) || "?");
      const meaning = (texts) => texts.map((text) => number(text) || text).join();
      if (meaning(copied.trim().split(/\s+/)) !== meaning(cells))
        found.push(`${cells} is copied as ${copied}`);
    }
    return found;
  }

  const untruthsOfFilms = (page) =>
    all(page, "[data-scrubber]").flatMap((scrubber) => {
      const stride = Math.ceil(scrubber.max / MOMENTS);
      const found = [];
      for (let position = 0; position < Number(scrubber.max) + stride; position += stride) {
        use(scrubber, position);
        found.push(...untruths(scrubber.closest("[data-stage]")));
      }
      return found;
    });

  window.probes = { oneByOne, atOnce, undoAll, outcome, untruths, untruthsOfFilms };
})();
