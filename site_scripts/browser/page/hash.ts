/** The parameters after "#" that no widget's `Address` holds. */

export const afterHash = (address = location.href) =>
  new URLSearchParams(new URL(address).hash.slice(1));

/** Takes one out of the page's address, so that a reload does not bring it back. */
export function dropAfterHash(name: string): void {
  const others = afterHash();
  if (!others.has(name)) return;
  others.delete(name);
  history.replaceState(null, "", location.href.replace(/#.*/, String(others) && `#${others}`));
}
