/** A film's texts, with their fractions stacked and their exponents raised: see `Film.markup`. */

export type Write = (element: Element, text: string) => void;

export function writer(markup: Record<string, string>): Write {
  const htmlOf = new Map(Object.entries(markup));
  return (element, text) => {
    const html = htmlOf.get(text);
    if (html === undefined) {
      if (element.textContent !== text) element.textContent = text;
    } else if (element.innerHTML !== html) element.innerHTML = html;
  };
}
