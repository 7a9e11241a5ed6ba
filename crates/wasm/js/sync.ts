// The engine in the caller's own thread.

import { start } from "./module.js";
import type { Deal } from "./options.js";
import { failure, type Methods, readReply, writeCall } from "./rpc.js";

export interface Engine {
  /**
   * Answers at once, and blocks the thread while it searches.
   * @throws {WinnableError} for bad input
   */
  ask<M extends keyof Methods>(
    method: M,
    deal: Deal,
    options?: Omit<Methods[M][0], "signal">,
  ): Methods[M][1];
}

/**
 * An engine in this thread. It suits `view`, `verify` and `show`, which never search, and a caller
 * that is a worker already.
 */
export async function load(): Promise<Engine> {
  const respond = await start().catch((cause) => Promise.reject(failure(cause)));
  const guarded = (call: string) => {
    try {
      return respond(call);
    } catch (cause) {
      throw failure(cause);
    }
  };
  return {
    ask: (method, deal, options) => readReply(guarded(writeCall(method, deal, options ?? {}))),
  };
}
