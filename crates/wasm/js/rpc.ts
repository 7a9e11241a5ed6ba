// Calls as JSON-RPC text, which is all that the WebAssembly module takes and gives.

import type * as Ask from "./options.js";
import type * as Answer from "./results.js";

/** The options and the result of each method. */
export interface Methods {
  solve: [Ask.SolveOptions, Answer.Solved];
  hint: [Ask.Options, Answer.Hinted];
  advise: [Ask.AdviseOptions, Answer.Advised];
  analyze: [Ask.Options, Answer.Analyzed];
  grade: [Ask.Options, Answer.Graded];
  verify: [Ask.VerifyOptions & { moves: Ask.Moves }, Answer.Verified];
  check: [Ask.Options & { proof: string }, Answer.Checked];
  show: [Ask.ShowOptions, Answer.Shown];
  view: [Ask.ViewOptions, Answer.Viewed];
}

const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;

/** A refusal, in the words that the program prints: the place, the cause and the fix. */
export class WinnableError extends Error {
  override name = "WinnableError";
  /** The JSON-RPC code: -32602 for bad input, and -32603 if the engine failed. */
  readonly code: number;

  constructor(message: string, code = INVALID_PARAMS) {
    super(message);
    this.code = code;
  }
}

/** The error for an engine that could not start, or that broke down. */
export function failure(cause: unknown): WinnableError {
  const why = cause instanceof Error ? cause.message : String(cause);
  return new WinnableError(`the engine failed: ${why}`, INTERNAL_ERROR);
}

const RULES: Record<keyof Ask.RuleOptions, true> = {
  draw: true,
  passes: true,
  worry_back: true,
  stock: true,
  vegas: true,
  spaces: true,
  runs: true,
  like: true,
};

export function writeCall(method: keyof Methods, deal: Ask.Deal, options: Ask.Options): string {
  if (typeof deal === "number" && !Number.isSafeInteger(deal)) {
    const fix = "give a whole number, and a large one as a string or a bigint";
    throw new WinnableError(`deal: ${deal} is not an exact deal number: ${fix}`);
  }
  const { rules: nested, ...flat } = options;
  const rules: Record<string, unknown> = {};
  const params: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(nested ?? {})) rules[name] = exactly(value);
  for (const [name, value] of Object.entries(flat)) {
    if (value !== undefined) (Object.hasOwn(RULES, name) ? rules : params)[name] = exactly(value);
  }
  Object.assign(params, { deal: exactly(deal), rules });
  return JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
}

/** JSON has no bigint, and would turn NaN into null, which stands for a default. */
function exactly(value: unknown): unknown {
  const isLost = typeof value === "number" && !Number.isFinite(value);
  return isLost || typeof value === "bigint" ? String(value) : value;
}

export function readReply<M extends keyof Methods>(text: string): Methods[M][1] {
  const reply: { result: Methods[M][1] } | { error: { message: string; code: number } } =
    JSON.parse(text);
  if ("error" in reply) throw new WinnableError(reply.error.message, reply.error.code);
  return reply.result;
}
