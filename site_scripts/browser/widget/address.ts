/** A tool's state in the page's address. */
import { EMBED, embedded, embedParameter } from "../page/bare";
import { all } from "../page/dom";
import { CONTROLS, type Control, type Fields } from "./fields";

type Parameter = [name: string, value: string];

// GitHub Pages refuses addresses of about 8,000 characters, but never sees what follows "#".
const LONGEST_WITH_QUERY = 2000;
const LONGEST = 1_000_000;

let longestWithQuery = LONGEST_WITH_QUERY;

/** For a page whose state, however short, should never be sent to the server. */
export function alwaysAfterHash(): void {
  longestWithQuery = 0;
}

export const stateIsAfterHash = () => location.hash.includes("=");

const given = (): Parameter[] =>
  [location.search, location.hash]
    .filter((part) => part.includes("="))
    .flatMap((part) => [...new URLSearchParams(part.slice(1))]);

const prefixOf = (name: string) => name.slice(0, name.lastIndexOf(".") + 1);

/** One widget's share. The first tool of a page has `order=7`, and a later one `ID.order=7`. */
export class Address {
  /** The fields that a link carries. */
  readonly names: string[];
  readonly prefix: string;

  constructor(readonly root: HTMLElement) {
    const { dataset } = root;
    this.names = dataset.address?.split(" ") ?? [];
    this.prefix = dataset.addressPrefix ?? "";
  }

  /** Its fields that the address has, after "?" or "#". */
  read(): Map<string, string> {
    const own = given()
      .filter(([name]) => prefixOf(name) === this.prefix)
      .map(([name, value]): Parameter => [name.slice(this.prefix.length), value]);
    return new Map(own.filter(([name]) => this.names.includes(name)));
  }

  /** A link holds only what its sender sees: no field inside a `data-for` that is not displayed. */
  writeFields(fields: Fields, isMeant: (name: string) => unknown): void {
    const unseen = all(this.root, "[data-for]")
      .filter((part) => getComputedStyle(part).display === "none")
      .flatMap((part) => all<Control>(part, CONTROLS).map(({ name }) => name));
    const names = this.names.filter((name) => isMeant(name) && !unseen.includes(name));
    if (this.names.length) this.write(names.map((name) => [name, fields[name] ?? ""]));
  }

  write(parameters: Parameter[]): void {
    const page = location.href.replace(/[?#].*/, "");
    const others = given().filter(([name]) => prefixOf(name) !== this.prefix && name !== EMBED);
    const own = parameters.map(([name, value]) => [this.prefix + name, value]);
    const query = new URLSearchParams([...others, ...own]).toString();
    const mark = page.length + query.length < longestWithQuery ? "?" : "#";
    const state = query && query.length < LONGEST ? mark + query : "";
    // The browser may have yet to scroll to the heading that a link names.
    const heading = state.startsWith("#") || stateIsAfterHash() ? "" : location.hash;
    try {
      history.replaceState(null, "", embedded(page + state + heading, embedParameter));
    } catch {
      // Safari refuses over 100 changes in 30 seconds. The next one catches up.
    }
  }
}
