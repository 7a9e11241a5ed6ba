// A game, and the text of it that links and storage hold.

import type { Move, Rules } from "winnable";
import { RULE_FIELDS, ruleIn } from "./rules.ts";

/** A deal that is played here, or a game elsewhere whose cards are named as they turn up. */
export type Mode = "play" | "own";

export interface Game {
  mode: Mode;
  /** A deal's number, or the starting board. */
  deal: string;
  /** What a board is called, if anything. */
  name: string;
  rules: Partial<Rules>;
  played: readonly Move[];
  /** The moves that Redo would make. */
  ahead: readonly Move[];
}

const VERSION = "1";

/** The part of a link after `#`, such as `v=1&deal=7&draw=3&moves=draw,AS:w-f`. */
export function writeGame(game: Game): string {
  const rules = RULE_FIELDS.filter(([name, { usual }]) => ruleIn(game.rules, name) !== usual);
  const fields: [string, string][] = [
    ["v", VERSION],
    [game.mode === "own" ? "own" : "deal", game.deal],
    ["name", game.name],
    ...rules.map(([name]): [string, string] => [name, String(game.rules[name])]),
    ["moves", game.played.join(",")],
    ["ahead", game.ahead.join(",")],
  ];
  const text = String(new URLSearchParams(fields.filter(([, value]) => value)));
  return text.replaceAll("%3A", ":").replaceAll("%2C", ",");
}

/** A link leaves out the moves ahead, which could give cards away. */
export const linkTo = (game: Game): string => writeGame({ ...game, ahead: [] });

/** Whatever it does not know is taken for a rule, which the engine then refuses by name. */
export function readGame(text: string): Game {
  const fields = Object.fromEntries(new URLSearchParams(text));
  const { v = VERSION, deal, own, name = "", moves, ahead, ...stated } = fields;
  if (v !== VERSION) throw new Error("it was made by a later version of this page");
  const list = (line = "") => line.split(",").filter(Boolean);
  const typed = (value: string) =>
    /^(true|false|0|[1-9]\d*)$/.test(value) ? JSON.parse(value) : value;
  const start = own ?? deal;
  if (!start) throw new Error("it names no deal");
  return {
    mode: own === undefined ? "play" : "own",
    deal: start,
    name: name.slice(0, 80),
    rules: Object.fromEntries(Object.entries(stated).map(([rule, value]) => [rule, typed(value)])),
    played: list(moves),
    ahead: list(ahead),
  };
}

export function titleOf({ mode, deal, name }: Game): string {
  if (mode === "own") return "My own game";
  if (/\s/.test(deal)) return name || "Pasted board";
  return `Deal ${deal.length > 32 ? `${deal.slice(0, 24)}…` : deal}`;
}
