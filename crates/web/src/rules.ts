// The choices of rules, for the form, the link and the heading. The engine gives them meaning.

import type { App, Rules } from "winnable";

export type Value = Required<Rules>[keyof Rules];

interface Field {
  label: string;
  usual: Value;
  /** Each value, its label in the form, and its words in the heading. Without them, a number. */
  choices?: [value: Value, label: string, said?: string][];
  /** What an empty number means. */
  blank?: string;
  say?(value: Value): string | undefined;
}

const FIELDS: Record<keyof Rules, Field> = {
  draw: { label: "Cards in a draw", usual: 1, say: (cards) => `draw ${cards}` },
  passes: {
    label: "Passes through the stock",
    usual: null,
    blank: "No limit",
    say: (passes) => (passes === null ? undefined : `${passes} pass${passes === 1 ? "" : "es"}`),
  },
  vegas: {
    label: "Scoring",
    usual: false,
    choices: [
      [false, "Standard"],
      [true, "Vegas", "Vegas"],
    ],
  },
  worry_back: {
    label: "Foundation cards",
    usual: true,
    choices: [
      [true, "May come back"],
      [false, "Stay there", "no worry-back"],
    ],
  },
  stock: {
    label: "Unplayed draws",
    usual: "redeal",
    choices: [
      ["redeal", "Go to the waste"],
      ["ring", "Go under the stock", "ring stock"],
    ],
  },
  spaces: {
    label: "Empty piles",
    usual: "kings",
    choices: [
      ["kings", "Take a king"],
      ["any", "Take any card", "any spaces"],
    ],
  },
  runs: {
    label: "Face-up runs",
    usual: "any",
    choices: [
      ["any", "May be split"],
      ["whole", "Move only whole", "whole runs"],
    ],
  },
};

/** The programs whose rules can fill the form. */
export const APPS: [App, string][] = [
  ["windows", "Classic Windows"],
  ["kpat", "KPat"],
  ["aisleriot", "Aisleriot"],
  ["pysol", "PySolFC"],
];

export const RULE_FIELDS = Object.entries(FIELDS) as [keyof Rules, Field][];

export function ruleIn(rules: Partial<Rules>, name: keyof Rules): Value {
  return rules[name] === undefined ? FIELDS[name].usual : rules[name];
}

/** Every rule, so that none is left for a pasted board to state. */
export function inFull(rules: Partial<Rules>): Partial<Rules> {
  return Object.fromEntries(RULE_FIELDS.map(([name]) => [name, ruleIn(rules, name)]));
}

export function rulesInWords(rules: Partial<Rules>): string {
  const said = RULE_FIELDS.map(([name, { say, choices }]) => {
    const value = ruleIn(rules, name);
    return say?.(value) ?? choices?.find(([choice]) => choice === value)?.[2];
  });
  return said.filter(Boolean).join(", ");
}
