/**
 * Games are kept in local storage, each as the query of its address. `puzzle:1` is the one that
 * the page opens on. `unfinished-puzzles:1` has every game that was begun, a line each.
 */
import { around, one } from "../../browser/page/dom";
import { storageName } from "../../browser/page/site";
import type { Widget } from "../../browser/widget/widget";

const [LAST, UNFINISHED] = [storageName("puzzle:1"), storageName("unfinished-puzzles:1")];
const MOST_UNFINISHED = 20;

const part = (game: string, name: string) => new URLSearchParams(game).get(name);
/** Not the whole query: one from an older release lacks the newer fields. */
const puzzleOf = (game: string) => [part(game, "grid"), part(game, "values")].join("&");
const areSame = (first: string, second: string) =>
  puzzleOf(first) === puzzleOf(second) && part(first, "moves") === part(second, "moves");
const isBegun = (game: string) => Boolean(part(game, "grid") && part(game, "moves"));

/** Without storage, games are kept for as long as the page is open. */
const unstored = new Map<string, string>();

function read(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    unstored.set(key, text);
  }
}

/** The latest first. An older release kept only the last game. */
function unfinished(): string[] {
  const [games, last] = [read(UNFINISHED).split("\n"), read(LAST)];
  return (games.some((game) => areSame(game, last)) ? games : [last, ...games]).filter(isBegun);
}

export function keepGames(widget: Widget): void {
  const { address, root } = widget;
  // There is one last game, so it goes to the first tool of a page and not to all.
  const isFirst = !address.prefix;
  if (isFirst && read(LAST) && !address.read().size)
    address.write([...new URLSearchParams(read(LAST))]);

  let current = "";
  /** They come round in turn. */
  const next = () => {
    const games = unfinished();
    const place = games.findIndex((game) => areSame(game, current));
    const game = games[(place + 1) % games.length];
    return game && areSame(game, current) ? undefined : game;
  };
  const offer = () => {
    one(root, "[data-unfinished]").hidden = !next();
  };

  widget.addEventListener("answer", () => {
    const [before, fields] = [current, widget.fields()];
    const game = new URLSearchParams(address.names.map((name) => [name, fields[name] ?? ""]));
    const puzzle = puzzleOf(game.toString());
    // Once it is over, the next visit gets a new puzzle of the same kind.
    if (root.querySelector("[data-over]")) game.delete("grid");
    current = game.toString();
    const opened = widget.lastTurn?.kind === "link";
    const playedOn = !opened && puzzleOf(before) === puzzle && before !== current;
    const games = unfinished().filter((other) => !(playedOn && areSame(other, before)));
    if (isBegun(current) && !games.some((other) => areSame(other, current))) games.unshift(current);
    write(UNFINISHED, games.slice(0, MOST_UNFINISHED).join("\n"));
    // Looking at a friend's puzzle does not make it the reader's game.
    if (isFirst && (!opened || isBegun(current) || !isBegun(read(LAST)))) write(LAST, current);
    offer();
  });
  root.addEventListener("click", (event) => {
    const game = around(event, "[data-unfinished]") && next();
    if (game) widget.take({ kind: "link", fields: Object.fromEntries(new URLSearchParams(game)) });
  });
  offer();
}
