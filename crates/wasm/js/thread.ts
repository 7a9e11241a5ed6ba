// A worker of the web or of Node, behind one interface.

import type { Outcome } from "./worker.js";

export interface Thread {
  send(call: string): void;
  end(): void;
}

export function spawn(hear: (outcome: Outcome) => void): Thread {
  return typeof Worker === "undefined" ? inNode(hear) : onTheWeb(hear);
}

function onTheWeb(hear: (outcome: Outcome) => void): Thread {
  // Bundlers find the script by this form of words.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ fault: message || "its worker could not be loaded" });
  return { send: (call) => worker.postMessage(call), end: () => worker.terminate() };
}

function inNode(hear: (outcome: Outcome) => void): Thread {
  // Not an import, which a bundler for the web would try to follow.
  const threads = process.getBuiltinModule("node:worker_threads");
  // The parent's flags, such as --input-type, need not make sense for this script.
  const worker = new threads.Worker(new URL(import.meta.resolve("./worker.js")), { execArgv: [] });
  worker.on("error", ({ message }: Error) => hear({ fault: message }));
  worker.on("message", (outcome: Outcome) => {
    // An idle worker does not keep the process alive.
    worker.unref();
    hear(outcome);
  });
  return {
    send(call) {
      worker.ref();
      worker.postMessage(call);
    },
    end: () => void worker.terminate(),
  };
}
