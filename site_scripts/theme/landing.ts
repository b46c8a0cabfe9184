/** Where a page opens when no anchor says so, or when its anchor has moved. */
import { all } from "../browser/page/dom";
import { arrivedAfresh } from "../browser/page/site";
import { Address, stateIsAfterHash } from "../browser/widget/address";

/** `?at=ID` stands for the anchor where a tool's state has taken its place after "#". */
export const AT = "at";

/** The first tool that the address sets, if the page's first screen would show little of it. */
export function distantTool(): HTMLElement | undefined {
  const tool = all(document, "article [data-widget]").find((root) => new Address(root).read().size);
  const isDistant = tool && scrollY + tool.getBoundingClientRect().top > (innerHeight * 2) / 3;
  return isDistant ? tool : undefined;
}

/** A section that has moved leaves its anchor on a link to its new place. */
function followMove(): void {
  const links = all<HTMLAnchorElement>(document, "a[data-moved]");
  const moved = links.find(({ id }) => location.hash === `#${id}`);
  if (moved) location.replace(moved.href);
}

/** Must run before the widgets, which rewrite the address. */
export function land(): void {
  followMove();
  const address = new URL(location.href);
  const named = document.getElementById(address.searchParams.get(AT) ?? "");
  if (named) {
    address.searchParams.delete(AT);
    history.replaceState(null, "", address);
  }
  // After a reload, or on the way back, the browser returns to where the reader was.
  if (!arrivedAfresh() || (location.hash && !stateIsAfterHash())) return;
  (named ?? distantTool())?.scrollIntoView();
}
