/** Where the focus goes in a game, and a link without the player's moves. */

import { addressToShare } from "../../browser/page/bare";
import { around, one } from "../../browser/page/dom";
import { copy } from "../../browser/page/transfer";
import type { Widget } from "../../browser/widget/widget";
import { BLANKS, offerKeypad } from "./keypad";
import { keepGames } from "./shelf";

/** A new puzzle takes the focus. One that a choice brings, and a win, come on screen. */
function followButtons(widget: Widget): void {
  const { root } = widget;
  let won = false;
  widget.addEventListener("answer", () => {
    const wonBefore = won;
    won = !!root.querySelector("[data-won]");
    const { kind, fields = {} } = widget.lastTurn ?? {};
    const isNew = ["new", "harder"].includes(fields.act ?? "");
    const isChosen = kind === "choose" && ["age", "task", "level"].some((name) => name in fields);
    if (isNew && !widget.behind) one(root, `${BLANKS}, [data-cell][tabindex]`).focus();
    else if (isChosen) one(root, ".board").scrollIntoView({ block: "nearest" });
    else if (won && !wonBefore) one(root, ".puzzle-feedback").scrollIntoView({ block: "nearest" });
  });
}

export default function attach(widget: Widget): void {
  keepGames(widget);
  offerKeypad(widget);
  followButtons(widget);
  widget.root.addEventListener("click", (event) => {
    const link = around(event, "[data-puzzle-link]")?.dataset.puzzleLink;
    if (link) copy(new URL(link, addressToShare()).href);
  });
}
