// What can be asked. The names are the program's flags, with `_` for `-`.

import type { Card, Move, Rules } from "./results.js";

/**
 * A deal's number, such as `7` or `"greenfelt:815"`, its 52 cards, or a board in any format. Give a
 * number above `Number.MAX_SAFE_INTEGER` as a string or a bigint.
 */
export type Deal = string | number | bigint;

/** Moves, one by one or as one text, in any notation. */
export type Moves = readonly Move[] | string;

/** A number, or text such as `"500k"` or `"64M"`. */
export type Quantity = number | bigint | string;

export type Scoring = "standard" | "windows" | "vegas";

export type Aim = "win" | "cards";

export type Notation = "winnable" | "klondike-solver" | "minimalklondike" | "lonelybot" | "sigoden";

export type Format =
  | "board"
  | "line"
  | "cards"
  | "mirrored"
  | "minimalklondike"
  | "digits"
  | "index"
  | "pysol"
  | "sigoden"
  | "solvitaire"
  | "lonelybot";

/** A program whose rules are known. */
export type App =
  "kpat" | "aisleriot" | "pysol" | "pysol-vegas" | "pysol-casino" | "windows" | "solvitaire";

/** Any of the rules. */
export interface RuleOptions extends Partial<Rules> {
  /** The program whose rules fill in those that are not given. */
  like?: App;
}

/** What every method takes. The rules given here win over any that the deal states. */
export interface Options extends RuleOptions {
  /** The rules as one object, such as a result's. Those given flat win over them. */
  rules?: RuleOptions;
  /** The moves made so far. */
  played?: Moves;
  /** The program whose numbers bare numbers are, such as `"kpat"`. */
  numbering?: string;
  /** The format of the deal. By default its content tells. */
  input_format?: Format;
  /** The notation of the moves. By default their content tells. */
  input_notation?: Notation;
  /** The positions to search before the answer is `unknown`. */
  max_nodes?: Quantity;
  /** The seconds to search before the answer is `unknown`, or the best found so far. */
  timeout?: number;
  /** The most bytes to use. The default is 1 GiB, taken only as it is needed. */
  memory?: Quantity;
  /** Stops the search, and rejects the promise with the signal's reason. */
  signal?: AbortSignal;
}

export interface ScoreOptions {
  /** The default is Vegas scoring under Vegas rules, and else standard. */
  scoring?: Scoring;
  /** The length of a timed game. */
  seconds?: number;
}

export interface SolveOptions extends Options, ScoreOptions {
  /** The line of play to find. The default is `"short"`. */
  solution?: "none" | "any" | "short" | "shortest" | "best-score";
  /** Also write the line as another solver does, in `solution_text`. */
  notation?: Notation;
  /** The solver's shortcuts to turn off, to cross-check its verdicts. */
  without?: readonly string[];
  /** Prove a loss, and have the independent checker accept the proof. */
  certify?: boolean;
  /** As `certify`, and give the proof too. */
  proof?: boolean;
}

export interface AdviseOptions extends Options {
  /** The default is the most cards home under Vegas scoring, and else a win. */
  aim?: Aim;
  /** From 1 to 10. Each step about doubles the work. The default is 5. */
  effort?: number;
  /** Skip the share of the arrangements that can be won, which takes most of the time. */
  plans_only?: boolean;
  /** The level of the interval. The default is 0.95. */
  confidence?: number;
}

export interface VerifyOptions extends Options, ScoreOptions {
  /** The notation of the moves. By default their content tells. */
  notation?: Notation;
  /** Give the score after each move. */
  scores?: boolean;
}

export interface ShowOptions extends Options {
  /** Also write the position in this format, in `text`. */
  format?: Format;
}

/** What to change in a game before it is viewed, in this order, and how much to show. */
export interface ViewOptions extends Options {
  /** A card that was named by mistake. */
  forget?: Card;
  /** The card that was meant by `forget`. The two change places. */
  meant?: Card;
  /** The cards that have turned up, by their sites in `waiting`. */
  name?: Readonly<Record<string, Card>>;
  /** One more move. If it is illegal, the error is the bare reason. */
  play?: Move;
  /** Show the hidden cards of a whole deal too. */
  reveal?: boolean;
}
