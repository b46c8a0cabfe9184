import type { Widget } from "../../browser/widget/widget";
import { joinHomework, showHomework } from "../../components/homework_link/link";
import { followProgress } from "../../components/progress/progress";

export default function attach(widget: Widget): void {
  followProgress(widget);
  if (!joinHomework(widget, true)) return;
  showHomework();
  widget.ask();
}
