// Never run. It must pass the type checker against the installed package.

import { type Rules, Solver, solve, type Verdict } from "winnable";
import { load } from "winnable/sync";

const solved = await solve(7n, { draw: 3, solution: "short", signal: AbortSignal.timeout(9) });
export const verdict: Verdict = solved.verdict;
export const rules: Rules = (await load()).ask("view", "7", { rules: solved.rules }).rules;
export const plan: string[] = (await new Solver().advise("7", { effort: 1 })).plan;

// @ts-expect-error: there is no such option
await solve("7", { maxNodes: 1 });
// @ts-expect-error: there is no such verdict
export const isLost = solved.verdict === "lost";
