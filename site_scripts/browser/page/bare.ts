/** What shared code knows of the bare view, which theme/bare/ draws. */

/** The parameter that asks for it, and whose value may be the id of a widget. */
export const EMBED = "embed";

const { classList } = document.documentElement;

/** Whether the address asked for it: see theme/overrides/main.html. */
export const isEmbedded = classList.contains("magic-squares-embedded");
/** Whether it is on show, for that reason or on the full screen. */
export const isBare = () => classList.contains("magic-squares-bare");

/** The value of `embed`, after "?" or "#". */
export function embedValue(): string | null {
  const parameters = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  return new URLSearchParams(parameters).get(EMBED);
}

const asked = embedValue();
/** What the query of an embedded page starts with, however its address is rewritten. */
export const embedParameter = isEmbedded
  ? EMBED + (asked ? `=${encodeURIComponent(asked)}` : "")
  : "";

function withoutEmbed(part: string): string {
  const parameters = part.slice(1).split("&");
  return parameters.filter((parameter) => parameter.split("=")[0] !== EMBED).join("&");
}

/** The page's address, for a link that is handed to someone: it opens the whole page. */
export function addressToShare(): string {
  if (!isEmbedded) return location.href;
  const [search, hash] = [location.search, location.hash].map(withoutEmbed);
  return Object.assign(new URL(location.href), { search, hash }).href;
}

/** The same address, for the bare view. */
export function embedded(address: string, parameter: string): string {
  const url = new URL(address);
  url.search = [parameter, url.search.slice(1)].filter(Boolean).join("&");
  return url.href;
}
