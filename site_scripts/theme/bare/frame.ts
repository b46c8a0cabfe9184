/** An embedded page inside another site's frame, which may be sandboxed. */

import { EMBED, embedded } from "../../browser/page/bare";
import { around } from "../../browser/page/dom";
import { afterHash } from "../../browser/page/hash";
import { say, siteUrl } from "../../browser/page/site";
import { toast } from "../../browser/page/toast";

/** A frame has no menu and no Back button, so a link that leaves the tool takes a new tab. */
function followLink(event: MouseEvent): void {
  const link = around<HTMLAnchorElement>(event, "a[href]:not([download])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.getAttribute("href")?.startsWith("#")) return;
  event.preventDefault();
  // A frame has a storage of its own, so the pages of one homework must all stay in it.
  const isHomework = afterHash(link.href).has("homework");
  if (isHomework && link.href.startsWith(siteUrl("").href) && !link.dataset.show) {
    location.assign(embedded(link.href, link.search.includes(EMBED) ? "" : EMBED));
    return;
  }
  const tab = open(link.href);
  if (!tab) toast(say("no-new-tab"));
  // A sandboxed tab is another origin's, and has no way to this frame anyway.
  else if (origin !== "null") tab.opener = null;
}

/** Without `allow-forms`, a sandbox drops the event by which every button is heard. */
function submitByHand(event: MouseEvent): void {
  const submitter = around<HTMLButtonElement>(event, "button");
  if (event.defaultPrevented || submitter?.type !== "submit" || !submitter.form) return;
  event.preventDefault();
  const { form } = submitter;
  const submit = new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true });
  if (form.dispatchEvent(submit) && form.method === "dialog") form.closest("dialog")?.close();
}

export function liveInFrame(): void {
  document.body.dataset.framed = "";
  // On the window, so that every other listener has had its say.
  addEventListener("click", followLink);
  addEventListener("click", submitByHand);
}
