/** Draws the feedback that follows "#", which no server sees and nothing stores. */
import { afterHash } from "../../browser/page/hash";
import type { Widget } from "../../browser/widget/widget";
import { followHandouts } from "../../components/handout/handout";

export default function attach(widget: Widget): void {
  const follow = () => {
    const feedback = afterHash().get("feedback");
    if (!feedback) return;
    widget.root.dataset.linked = "";
    widget.options.feedback = feedback;
    widget.ask();
  };
  followHandouts(widget);
  addEventListener("hashchange", follow);
  follow();
}
