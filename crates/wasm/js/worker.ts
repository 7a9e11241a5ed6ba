// The script of a worker: it answers each call that it is sent.

import { start } from "./module.js";

/** A reply as text, or why there is none. */
export type Outcome = { reply: string } | { fault: string };

const parent = globalThis.process?.getBuiltinModule("node:worker_threads").parentPort;
const engine = start();
// A failure to start is told to the first caller.
engine.catch(() => {});

async function answer(call: string): Promise<Outcome> {
  try {
    return { reply: (await engine)(call) };
  } catch (cause) {
    return { fault: cause instanceof Error ? cause.message : String(cause) };
  }
}

if (parent) parent.on("message", async (call: string) => parent.postMessage(await answer(call)));
else addEventListener("message", async ({ data }) => postMessage(await answer(data)));
