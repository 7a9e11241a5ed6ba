// Makes the same calls here and of `winnable serve`, and compares their CPU times.
// Usage: node speed.js PROGRAM

import { spawnSync } from "node:child_process";
import { load } from "./dist/sync.js";

/** @type {["solve" | "advise", number, { rules: { draw: number }, solution?: "none" | "short" }][]} */
const TRIALS = [
  ["solve", 5000, { rules: { draw: 1 }, solution: "none" }],
  ["solve", 5000, { rules: { draw: 3 }, solution: "none" }],
  ["solve", 40, { rules: { draw: 3 }, solution: "short" }],
  ["advise", 10, { rules: { draw: 3 } }],
];

const program = process.argv[2] ?? "winnable";
const engine = await load();

for (const [method, count, options] of TRIALS) {
  const deals = Array.from({ length: count }, (_, at) => at + 1);
  // The first calls run while the module is still being optimised, so they are not timed.
  for (const deal of deals.slice(0, count / 2)) engine.ask(method, 1e6 + deal, options);
  const before = process.cpuUsage();
  for (const deal of deals) engine.ask(method, deal, options);
  const { user, system } = process.cpuUsage(before);
  const ours = (user + system) / 1e6;

  const calls = deals.map((deal) => ({
    jsonrpc: "2.0",
    id: deal,
    method,
    params: { deal, ...options },
  }));
  const input = calls.map((call) => JSON.stringify(call)).join("\n");
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$0" serve >/dev/null', program];
  const { stderr, status } = spawnSync("bash", timed, { input, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const native = stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);

  const each = (/** @type {number} */ seconds) => `${((1000 * seconds) / count).toPrecision(3)} ms`;
  const ratio = (ours / native).toFixed(2);
  console.log(
    `${method} ${JSON.stringify(options)}: ${each(ours)}, native ${each(native)}, ${ratio}`,
  );
}
