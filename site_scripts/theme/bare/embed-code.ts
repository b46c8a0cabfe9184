/** The HTML that puts a tool or an exercise in another site's page. */
import { EMBED } from "../../browser/page/bare";
import { all, one } from "../../browser/page/dom";
import { Address } from "../../browser/widget/address";
import { partOf, showable } from "./view";

/** What a teacher set. Anything else in the address, such as `code`, may be the reader's own. */
const SET_WORK = ["homework", "exercise"];
/** In pixels. A tool fits itself to its frame, and an exercise scrolls. */
const [TOOL_HEIGHT, EXERCISE_HEIGHT] = [600, 800];

/** Its state goes after "#", where no length is refused and no server reads it. */
function addressOf(root: HTMLElement, isNamed: boolean): string {
  const address = new Address(root);
  const given = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
  const state = [
    ...[...given].filter(([name]) => SET_WORK.includes(name)),
    ...[...address.read()].map(([name, value]) => [address.prefix + name, value]),
    ...new URLSearchParams(root.dataset.embeds),
  ];
  const search = isNamed ? `${EMBED}=${root.id}` : EMBED;
  return Object.assign(new URL(location.href), { search, hash: new URLSearchParams(state) }).href;
}

/** That of the page, and of the section if the tool stands in one. */
function titleOf(part: HTMLElement): string {
  const isBefore = (heading: Element) =>
    heading.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
  const section = all(document, "article :is(h2, h3):not([data-widget] *)").findLast(isBefore);
  const headings = [one(document, "article h1"), section];
  return headings.flatMap((heading) => heading?.textContent ?? []).join(" · ");
}

export function embedCode(root: HTMLElement): string {
  const isTool = partOf(root) === root;
  const attributes = {
    src: addressOf(root, isTool && showable().length > 1),
    title: titleOf(partOf(root)),
    width: "100%",
    height: String(isTool ? TOOL_HEIGHT : EXERCISE_HEIGHT),
    style: "border: 0",
    allow: "fullscreen; clipboard-write",
  };
  // In a document with no window, a frame loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement("iframe");
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}
