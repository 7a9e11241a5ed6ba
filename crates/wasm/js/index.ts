import { Solver } from "./solver.js";

export type * from "./options.js";
export type * from "./results.js";
export { WinnableError } from "./rpc.js";
export { Solver };

/** These are the methods of one shared {@link Solver}. */
export const { solve, hint, advise, analyze, grade, verify, check, show, view } = new Solver();
