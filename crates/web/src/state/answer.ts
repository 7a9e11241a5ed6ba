// What the solver has said about the position on the table.

import { signal } from "@preact/signals";
import type { Card, Move, Verdict } from "winnable";

export interface Action {
  label: string;
  run(): void;
}

export interface Answer {
  tone: "good" | "bad" | "unsure" | "plain";
  title: string;
  /** The moves that are suggested. The answer lasts while the player follows them. */
  plan?: readonly Move[];
  otherPlans?: (readonly Move[])[];
  remarks?: string[];
  actions?: Action[];
  /** Cards to show and to mark, face down or not. */
  blocking?: Card[];
  /** A line of play, from the start. The answer lasts while the player steps along it. */
  watching?: string;
}

export const answer = signal<Answer | null>(null);

/** Known only once it has been asked for. */
export const verdict = signal<Verdict | null>(null);
