/**
 * Offers a page's translation, once, to a browser that prefers its language. The offer takes spare
 * room in the header, so it covers nothing and moves nothing.
 */
import { all, around, one, onLinkUse } from "../browser/page/dom";
import { site, storageName } from "../browser/page/site";

const SETTLED = storageName("language-offered");

/** Notes that the question has been put. True the first time, and never if that cannot be kept. */
function settle(): boolean {
  try {
    if (localStorage.getItem(SETTLED)) return false;
    localStorage.setItem(SETTLED, "yes");
    return true;
  } catch {
    return false; // The offer would come back on every page. The switch is there anyway.
  }
}

/** The offer of a language that the browser ranks before the page's own. */
function preferredOffer(): HTMLTemplateElement | undefined {
  const offers = all<HTMLTemplateElement>(document, "template[data-offer]");
  for (const tag of navigator.languages) {
    const [language] = tag.toLowerCase().split("-");
    const offer = offers.find(({ dataset }) => dataset.offer === language);
    if (offer || language === site.language) return offer;
  }
  return undefined;
}

function show(offer: HTMLElement): void {
  one(document, ".md-header__title").after(offer);
  one(offer, "button").addEventListener("click", () => {
    offer.remove();
    one(document, ".language-link").focus({ preventScroll: true });
  });
  // Back may bring this very page out of the browser's memory.
  addEventListener("pagehide", () => offer.remove());
}

export function offerLanguage(): void {
  onLinkUse((event) => around(event, "a[data-language]") && settle());
  const offer = preferredOffer();
  if (offer && settle()) show(one(offer.content, ".language-offer"));
}
