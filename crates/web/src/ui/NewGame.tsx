import { useSignal } from "@preact/signals";
import { inFull, rulesInWords } from "../rules.ts";
import { dealAtRandom, dealFrom, rulesStatedBy } from "../state/dealer.ts";
import { look } from "../state/engine.ts";
import { mode, session } from "../state/session.ts";
import { ownRules, playRules, type Wanted, wanted } from "../state/settings.ts";
import { complaint } from "../words.ts";
import { closeDialog, Dialog } from "./Dialog.tsx";
import { RulesForm } from "./RulesForm.tsx";

const SOURCES = { shuffle: "Shuffle", number: "By number", paste: "Paste a board" };
type Source = keyof typeof SOURCES;

const KINDS: Record<Wanted, string> = {
  winnable: "Winnable",
  easy: "Winnable, and easy",
  medium: "Winnable, and medium",
  hard: "Winnable, and hard",
  expert: "Winnable, for an expert",
  any: "Any deal, as it falls",
};

/** Each numbering's prefix, its name, and whether it has been checked against the program. */
const NUMBERINGS: [prefix: string, name: string, isChecked: boolean][] = [
  ["seed", "winnable", true],
  ["microsoft", "Microsoft Solitaire Collection", false],
  ["windows", "Classic Windows Solitaire", false],
  ["greenfelt", "Green Felt", false],
  ["pysol", "PySolFC", true],
  ["kpat", "KPat", true],
  ["solvitaire", "Solvitaire", true],
  ["klondike-solver", "Klondike-Solver", true],
  ["index", "Index of every deal", true],
];

export function NewGame({ first }: { first: Source }) {
  const source = useSignal(first);
  const rules = useSignal((mode.value === "own" ? ownRules : playRules).value);
  const kind = useSignal(wanted.value);
  // The deal on the table, to play it again under other rules.
  const [, prefix = "seed", digits = ""] =
    /^(?:([a-z-]+):)?(\S+)$/.exec(session.value?.game.deal ?? "") ?? [];
  const numbering = useSignal(prefix);
  const number = useSignal(digits);
  const board = useSignal("");
  const remark = useSignal("");
  const fault = useSignal("");

  const onPaste = (text: string) => {
    const stated = rulesStatedBy(text, inFull(rules.value));
    board.value = text;
    if (!stated) return;
    rules.value = stated;
    remark.value = `The rules are now the board’s: ${rulesInWords(stated)}.`;
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    const [chosen, typed] = [inFull(rules.value), number.value.trim()];
    try {
      if (source.value === "paste") dealFrom(board.value, chosen);
      else if (source.value === "shuffle") look("1", { rules: chosen });
      else dealFrom(typed.includes(":") ? typed : `${numbering.value}:${typed}`, chosen);
    } catch (error) {
      fault.value = complaint(error);
      return;
    }
    (mode.value === "own" ? ownRules : playRules).value = rules.value;
    wanted.value = kind.value;
    closeDialog();
    if (source.value === "shuffle") void dealAtRandom();
  };
  const bind = <T extends string>(field: { value: T }) => ({
    value: field.value,
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      field.value = currentTarget.value as T;
    },
  });

  return (
    <Dialog title="New game">
      <form onSubmit={onSubmit}>
        <fieldset class="choices" aria-label="Where the deal comes from" hidden={first === "paste"}>
          {(Object.keys(SOURCES) as Source[]).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={source.value === name}
              onClick={() => {
                source.value = name;
                fault.value = "";
              }}
            >
              {SOURCES[name]}
            </button>
          ))}
        </fieldset>
        {source.value === "shuffle" && (
          <label class="field">
            Kind of deal
            <select {...bind(kind)}>
              {Object.entries(KINDS).map(([name, words]) => (
                <option key={name} value={name}>
                  {words}
                </option>
              ))}
            </select>
          </label>
        )}
        {source.value === "number" && (
          <>
            <label class="field">
              Number
              <input required autoComplete="off" autoCapitalize="off" {...bind(number)} />
            </label>
            <label class="field">
              Dealt as by
              <select {...bind(numbering)}>
                {NUMBERINGS.map(([prefix, name]) => (
                  <option key={prefix} value={prefix}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            {NUMBERINGS.some(
              ([prefix, , isChecked]) => prefix === numbering.value && !isChecked,
            ) && (
              <p class="faint">
                This numbering was never checked against that game: compare the cards with yours.
              </p>
            )}
          </>
        )}
        {source.value === "paste" && (
          <label class="field">
            A board in any format, 52 cards, or the seven that you see. Write ? for an unknown card.
            <textarea
              required
              rows={7}
              spellcheck={false}
              placeholder={"1: QC\n2: (?) KC\n3: (? ?) 3S\n…"}
              value={board.value}
              onInput={({ currentTarget }) => onPaste(currentTarget.value)}
            />
          </label>
        )}
        <p class="faint" role="status">
          {source.value === "paste" && remark.value}
        </p>
        <RulesForm rules={rules} />
        <p class="fault" role="alert">
          {fault.value}
        </p>
        <button type="submit" class="main">
          Deal
        </button>
      </form>
    </Dialog>
  );
}
