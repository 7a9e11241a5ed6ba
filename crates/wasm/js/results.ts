// The answers: the objects that the program prints with `--json`.

import type { Aim, Notation, Scoring } from "./options.js";

/** A rank from `A23456789TJQK` and a suit from `CDHS`, such as `"TD"`. */
export type Card = string;

/** `"draw"`, `"redeal"`, or a card and two places, such as `"9H:5-7"` or `"AS:w-f"`. */
export type Move = string;

/** Whether someone who knows every card can win. It is `"unknown"` if a limit was reached. */
export type Verdict = "winnable" | "unwinnable" | "unknown";

export type Grade = "easy" | "medium" | "hard" | "expert";

/** What ran out, if anything did. */
export type Stopped = "nodes" | "time" | "cancelled" | null;

export interface Rules {
  /** The cards turned by one draw, from 1 to 24. The default is 1. */
  draw: number;
  /** The trips through the stock. The default is null, for no limit. */
  passes: number | null;
  /** Whether a foundation's top card may return to the piles. By default it may. */
  worry_back: boolean;
  /** With `"ring"`, each draw first puts the unplayed cards of the last under the stock. */
  stock: "redeal" | "ring";
  /** Vegas scoring, with as many passes as cards per draw unless `passes` is given. */
  vegas: boolean;
  /** What may fill an empty pile. A result has it only if it is not the default, `"kings"`. */
  spaces?: "kings" | "any";
  /** With `"whole"`, a pile's face-up cards move only all together. A result has it only then. */
  runs?: "any" | "whole";
}

export interface Result {
  /** The deal's number, or the id given with its cards. */
  id: string;
  /** What was assumed or overruled in reading the deal. */
  warnings?: string[];
}

export interface Solved extends Result {
  /** The 52 cards of a fresh deal. */
  cards?: string;
  /** A game in progress, on one line. */
  position?: string;
  rules: Rules;
  verdict: Verdict;
  /** The positions searched for the verdict. */
  nodes: number;
  /** Every step of the line, draws and redeals included. */
  solution?: Move[];
  solution_text?: string;
  /** The line's card moves and draws. */
  moves?: number;
  score?: number;
  scoring?: Scoring;
  /** Whether the line is proved to be the shortest, or to score best. */
  optimal?: boolean;
  /** The proved limit on its length or score. */
  bound?: number;
  /** Set if the search for that line filled its memory. */
  stopped?: "memory";
  /** Whether a proof of the loss was checked, if that was asked for. */
  certified?: boolean;
  /** Why a loss was not proved. */
  uncertified?: string;
  /** The proof's file, in base64. */
  proof?: string;
}

export interface Hinted extends Result {
  verdict: Verdict;
  /** Null if the game is lost or won, or a limit was reached. */
  hint: Move | null;
  /** The hint and the moves that it prepares. */
  plan: Move[];
  stopped: Stopped;
  nodes: number;
}

/** Only a game that can be won, and is not yet, has a grade. */
export interface Grading {
  grade: Grade | null;
  /** The games that each player played. */
  grade_tries: number | null;
  /** Those that each player won. */
  grade_wins: Record<string, number> | null;
}

export interface Graded extends Result, Grading {
  rules: Rules;
  verdict: Verdict;
  nodes: number;
}

/** Cards that lose the game wherever the others lie. */
export interface Reason {
  cards: Card[];
  /** Whether they are twelve or fewer. */
  short: boolean;
  /** The cards at the front of the stock whose order matters. */
  ordered_stock: number;
  summary: string;
  steps: string[];
}

interface Steps {
  played: number;
  /** The most steps after which the game is known to be winnable. */
  winnable_after: number | null;
  /** The fewest after which it is known to be lost. */
  lost_after: number | null;
}

export interface Mistake extends Steps {
  outcome: "lost";
  /** The move that lost the game. */
  move: Move;
  /** The position before it. */
  position: string;
  /** The moves that are known to keep the win there. */
  instead: Move[];
  hint: Move | null;
  solution: Move[];
  reason: Reason | null;
}

export type Review = Mistake | (Steps & { outcome: "winnable" | "lost_from_start" | "unknown" });

export interface Analyzed extends Result, Grading {
  cards?: string;
  rules: Rules;
  verdict: Verdict;
  /** Every legal move. */
  options: { move: Move; verdict: Verdict }[];
  hint: Move | null;
  plan: Move[];
  /** The step of `played` that lost the game, from 1. */
  lost_at: number | null;
  /** Null if no move was played. */
  review: Review | null;
  reason: Reason | null;
  never_turned_up: Card[];
  easier_rules: { rules: Rules; verdict: Verdict }[];
  stopped: Stopped;
  nodes: number;
}

export interface Plan {
  /** The next move, or null if there is none worth making. */
  advice: Move | null;
  /** That move and those after it, up to the first that shows an unknown card. */
  plan: Move[];
  /** Each of them in words. */
  words: string[];
  /** The advisor's opinion of the chance of a win, from 0 to 1. It ranks plans, and proves nothing. */
  win_chance: number | null;
  /** Its opinion of the cards that will get home. */
  cards_home: number | null;
}

export interface Advised extends Result, Plan {
  rules: Rules;
  /** What the player has been shown. */
  position: string;
  aim: Aim;
  /** What is proved, however the unknown cards lie. */
  outlook: "won" | "certain-win" | "certain-loss" | "open";
  /** The share of their arrangements that can be won with every card known, from 0 to 1. */
  winnable: { rate: number | null; low: number; high: number };
  confidence: number;
  /** The arrangements tried. */
  samples: number;
  undecided: number;
  /** Whether that was all of them. */
  exact: boolean;
  /** The other plans worth a thought, from the best down. */
  options: Plan[];
  stopped: Stopped;
  nodes: number;
}

export interface Verified extends Result {
  rules: Rules;
  notation: Notation;
  legal: boolean;
  /** The first illegal move. The other fields are about the moves before it. */
  error: string | null;
  won: boolean;
  moves: number;
  scoring: Scoring;
  score: number;
  scores?: number[];
}

export interface Checked extends Result {
  rules: Rules;
  /** Whether the proof shows this deal to be lost. If not, that says nothing about the deal. */
  certified: boolean;
  positions: number | null;
  error: string | null;
}

export interface Shown extends Result {
  cards?: string;
  /** A fresh deal's number among all the orders of the pack. */
  index?: string;
  position?: string;
  rules: Rules;
  text?: string;
  /** What the format of `text` has no room for. */
  omitted?: string;
}

export interface Worded {
  move: Move;
  words: string;
}

/** Cards from the bottom up. An unknown one is null. */
export type Stack = (Card | null)[];

/** A game as its player sees it: all that it takes to draw it and to offer its moves. */
export interface Viewed extends Result {
  rules: Rules;
  /** Whether every card is given, so that `solve` and the like take the deal. */
  whole: boolean;
  /** The starting board, if it was changed or gives no hidden card away. */
  start: string | null;
  played: Worded[];
  /** The card moves and draws among them. */
  moves: number;
  /** The moves that `forget` took back. */
  undone: Move[];
  position: string;
  piles: { face_down: Stack; face_up: Stack }[];
  stock: Stack;
  waste: Stack;
  /** The top card of clubs, diamonds, hearts and spades, or null. */
  foundations: Stack;
  /** The trip through the stock, from 1. */
  pass: number;
  cards_home: number;
  won: boolean;
  scoring: Scoring;
  score: number;
  legal: Worded[];
  /** A move home of a card that nothing needs. */
  safe: Move | null;
  /** The moves to the end, once nothing is hidden and the cards have only to be sent home. */
  finish: Move[];
  /** The unknown cards that are face up. Play waits for the names of the required ones. */
  waiting: { site: string; words: string; required: boolean }[];
  unknown: Card[];
}
