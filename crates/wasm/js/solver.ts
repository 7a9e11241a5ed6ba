// The methods, as promises.

import type * as Ask from "./options.js";
import { Queue } from "./queue.js";
import type * as Answer from "./results.js";
import { type Methods, readReply, writeCall } from "./rpc.js";

/**
 * An engine in a worker of its own, which starts with the first call. It answers one call at a time,
 * in order: make a solver for each core to use them all. Bad input rejects with a `WinnableError`.
 */
export class Solver {
  readonly #queue = new Queue();

  /** Whether a deal or a position can be won by someone who knows every card, and how. */
  readonly solve = (deal: Ask.Deal, options?: Ask.SolveOptions): Promise<Answer.Solved> =>
    this.#ask("solve", deal, { ...options });

  /** The move to play next. It looks at the hidden cards, so following the hints wins. */
  readonly hint = (deal: Ask.Deal, options?: Ask.Options): Promise<Answer.Hinted> =>
    this.#ask("hint", deal, { ...options });

  /** What to play, from what the player has been shown. A board may have `?` for unknown cards. */
  readonly advise = (deal: Ask.Deal, options?: Ask.AdviseOptions): Promise<Answer.Advised> =>
    this.#ask("advise", deal, { ...options });

  /** Each legal move's verdict, the move played that lost the game, and why a loss is one. */
  readonly analyze = (deal: Ask.Deal, options?: Ask.Options): Promise<Answer.Analyzed> =>
    this.#ask("analyze", deal, { ...options });

  /** How hard a deal is, from how often players who do not peek win it. */
  readonly grade = (deal: Ask.Deal, options?: Ask.Options): Promise<Answer.Graded> =>
    this.#ask("grade", deal, { ...options });

  /** Replays and scores moves. An illegal one is named in the result. */
  readonly verify = (
    deal: Ask.Deal,
    moves: Ask.Moves,
    options?: Ask.VerifyOptions,
  ): Promise<Answer.Verified> => this.#ask("verify", deal, { ...options, moves });

  /** Whether a proof file, in base64, proves a deal lost. */
  readonly check = (
    deal: Ask.Deal,
    proof: string,
    options?: Ask.Options,
  ): Promise<Answer.Checked> => this.#ask("check", deal, { ...options, proof });

  /** A deal's cards, and its text in any format. */
  readonly show = (deal: Ask.Deal, options?: Ask.ShowOptions): Promise<Answer.Shown> =>
    this.#ask("show", deal, { ...options });

  /** A game as its player sees it, with its legal moves. */
  readonly view = (deal: Ask.Deal, options?: Ask.ViewOptions): Promise<Answer.Viewed> =>
    this.#ask("view", deal, { ...options });

  /** Aborts every call and frees the worker's memory. A later call starts another worker. */
  close(): void {
    this.#queue.clear(new DOMException("The solver was closed", "AbortError"));
  }

  async #ask<M extends keyof Methods>(
    method: M,
    deal: Ask.Deal,
    { signal, ...options }: Methods[M][0],
  ): Promise<Methods[M][1]> {
    return readReply<M>(await this.#queue.add(writeCall(method, deal, options), signal));
  }
}
