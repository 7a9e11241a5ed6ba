import type { Signal } from "@preact/signals";
import type { Rules } from "winnable";
import { APPS, RULE_FIELDS, ruleIn, rulesInWords, type Value } from "../rules.ts";
import { rulesOf } from "../state/engine.ts";

export function RulesForm({ rules }: { rules: Signal<Partial<Rules>> }) {
  const set = (name: keyof Rules, value: Value) => {
    rules.value = { ...rules.value, [name]: value };
  };
  const fields = RULE_FIELDS.map(([name, { label, choices, blank }]) => {
    const value = ruleIn(rules.value, name);
    return (
      <div class="field" key={name}>
        <label for={`rule-${name}`}>{label}</label>
        {choices ? (
          <select
            id={`rule-${name}`}
            value={choices.findIndex(([choice]) => choice === value)}
            onChange={({ currentTarget }) =>
              set(name, choices[currentTarget.selectedIndex]?.[0] ?? null)
            }
          >
            {choices.map(([, words], at) => (
              <option key={words} value={at}>
                {words}
              </option>
            ))}
          </select>
        ) : (
          <input
            id={`rule-${name}`}
            type="number"
            inputMode="numeric"
            min={1}
            placeholder={blank}
            required={!blank}
            value={String(value ?? "")}
            onInput={({ currentTarget }) =>
              set(name, currentTarget.value ? currentTarget.valueAsNumber : null)
            }
          />
        )}
      </div>
    );
  });

  return (
    <div class="rules-form">
      <fieldset class="choices" aria-label="The usual draws">
        {[1, 3].map((cards) => (
          <button
            key={cards}
            type="button"
            aria-pressed={ruleIn(rules.value, "draw") === cards}
            onClick={() => set("draw", cards)}
          >
            Draw {cards}
          </button>
        ))}
      </fieldset>
      <details>
        <summary>
          All the rules <span class="faint">({rulesInWords(rules.value)})</span>
        </summary>
        <div class="fields">{fields}</div>
        <fieldset class="choices" aria-label="Take a program's rules">
          {APPS.map(([app, name]) => (
            <button
              key={app}
              type="button"
              onClick={() => {
                rules.value = rulesOf(app, rules.value.draw === 3 ? 3 : 1);
              }}
            >
              As in {name}
            </button>
          ))}
        </fieldset>
      </details>
    </div>
  );
}
