// Loads the WebAssembly module into this thread.

import init, { Engine } from "./generated/winnable.js";

let loading: Promise<unknown> | undefined;

async function instantiate(): Promise<unknown> {
  // Bundlers find the file by this form of words.
  const url = new URL("./generated/winnable_bg.wasm", import.meta.url);
  const files = url.protocol === "file:" && globalThis.process?.getBuiltinModule("node:fs");
  return init({ module_or_path: files ? await files.promises.readFile(url) : url });
}

/** Gives a function that answers JSON-RPC text. What it throws is a fault of the engine. */
export async function start(): Promise<(call: string) => string> {
  loading ??= instantiate();
  try {
    await loading;
  } catch (cause) {
    loading = undefined;
    throw cause;
  }
  let engine = new Engine();
  return (call) => {
    try {
      return engine.respond(call) ?? "";
    } catch (cause) {
      engine = new Engine();
      throw cause;
    }
  };
}
