// New deals: by chance, by number, or from pasted text.

import type { Rules } from "winnable";
import type { Game } from "../game.ts";
import { counted } from "../words.ts";
import { busy, type Leash, look, search, solver } from "./engine.ts";
import { begin } from "./navigation.ts";
import { notice } from "./notices.ts";
import { playRules, type Wanted, wanted } from "./settings.ts";

/** Numbers that are short enough to tell a friend. */
const DEALS = 9_999_999;
/** A deal that takes longer to decide is passed over. */
const NODES = "200k";

const fresh = (deal: string, rules: Partial<Rules>, name = ""): Game => {
  return { mode: "play", deal, name, rules, played: [], ahead: [] };
};

async function fits(deal: string, kind: Wanted, rules: Partial<Rules>, leash: Leash) {
  const options = { rules, max_nodes: NODES, ...leash };
  if (kind === "any") return true;
  if (kind !== "winnable") return (await solver.grade(deal, options)).grade === kind;
  return (await solver.solve(deal, { ...options, solution: "none" })).verdict === "winnable";
}

export function dealAtRandom(): Promise<void> {
  const [kind, rules] = [wanted.value, playRules.value];
  const find = async (leash: Leash) => {
    for (let tried = 1; ; tried += 1) {
      const deal = String(1 + Math.floor(Math.random() * DEALS));
      if (await fits(deal, kind, rules, leash)) return deal;
      busy.value = `Looking for a deal that is ${kind}: ${counted(tried, "deal")} tried`;
    }
  };
  return search("Dealing", find, (deal) => begin(fresh(deal, rules)));
}

/** @throws if the text is no deal under these rules */
export function dealFrom(text: string, rules: Partial<Rules>): void {
  const { id, start, warnings } = look(text, { rules, reveal: true });
  // A board is kept in our own words, so that its link is short and holds nothing else.
  const isNumber = /^([a-z-]+:)?[-#\w]+$/i.test(text.trim()) && !id.startsWith("line:");
  const name = id.startsWith("line:") ? "" : id.slice(0, 80);
  begin(isNumber ? fresh(id, rules) : fresh(start ?? "", rules, name));
  if (warnings) notice.value = warnings.join(". ").replaceAll("argument 1", "The text");
}

/** The rules that a pasted board states, if they are not these. */
export function rulesStatedBy(text: string, rules: Partial<Rules>): Rules | undefined {
  const read = (options: { rules?: Partial<Rules> }) => {
    try {
      return look(text, options);
    } catch {
      return undefined;
    }
  };
  const [own, forced] = [read({}), read({ rules })];
  const isOverruled = !forced || forced.warnings?.some((words) => words.includes("overruled"));
  return isOverruled ? own?.rules : undefined;
}
