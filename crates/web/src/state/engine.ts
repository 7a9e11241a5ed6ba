// The engine, twice: in this thread for the rules, and in a worker for every search.

import { signal } from "@preact/signals";
import { type App, type Rules, Solver, type Viewed, type ViewOptions } from "winnable";
import { type Engine, load } from "winnable/sync";
import { complaint } from "../words.ts";
import { notice } from "./notices.ts";

let rulebook: Engine;

export async function loadEngine(): Promise<void> {
  rulebook = await load();
}

export function look(deal: string, options?: ViewOptions): Viewed {
  return rulebook.ask("view", deal, options);
}

/** A program's rules at one of its draws. Any deal will do to ask for them. */
export function rulesOf(like: App, draw: 1 | 3): Rules {
  return look("1", { like, draw }).rules;
}

export const solver = new Solver();

/** What every search is given. The memory is what a phone can spare. */
export interface Leash {
  signal: AbortSignal;
  memory: string;
}

/** What the worker is doing, in words. */
export const busy = signal<string | null>(null);
let running: AbortController | undefined;

export function stopSearch(): void {
  running?.abort();
  running = undefined;
  busy.value = null;
}

/** Runs a search in place of any other. What it finds is used only if it was not stopped. */
export async function search<T>(
  doing: string,
  work: (leash: Leash) => Promise<T>,
  use: (found: T) => void,
): Promise<void> {
  stopSearch();
  const mine = new AbortController();
  running = mine;
  busy.value = doing;
  try {
    const found = await work({ signal: mine.signal, memory: "256M" });
    if (mine.signal.aborted) return;
    stopSearch();
    use(found);
  } catch (error) {
    if (mine.signal.aborted && error === mine.signal.reason) return;
    stopSearch();
    notice.value = complaint(error);
  }
}
