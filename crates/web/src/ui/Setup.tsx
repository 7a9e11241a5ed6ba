// Entering a game of one's own: the seven cards of a fresh deal, or any position.

import { useLayoutEffect, useRef } from "preact/hooks";
import {
  bare,
  type Draft,
  freshDraft,
  hiddenAt,
  namedIn,
  stockOf,
  takeBack,
  withHidden,
} from "../draft.ts";
import { isFoundation, PILES } from "../moves.ts";
import { session } from "../state/session.ts";
import { ownRules } from "../state/settings.ts";
import { cancelSetup, finishSetup, pick, redraft } from "../state/setup.ts";
import { counted } from "../words.ts";
import { Button } from "./Button.tsx";
import { dialog } from "./Dialog.tsx";
import { Picker } from "./Picker.tsx";
import { RulesForm } from "./RulesForm.tsx";

const ROUND = [...PILES, "w", "fC"];

function promptOf(draft: Draft): string {
  const { place, isFresh } = draft;
  if (isFresh && bare(draft).length === 0) return "Check the cards and the rules, then start.";
  if (isFresh) return `Which card is face up in pile ${place}?`;
  if (isFoundation(place)) return "Foundations: pick the top card of each suit.";
  if (place === "w") return "Waste: pick the cards that you see, the top one last.";
  return `Pile ${place}: pick its face-up cards, the highest first.`;
}

interface StepperProps {
  label: string;
  value: number;
  least: number;
  onChange(value: number): void;
}

function Stepper({ label, value, least, onChange }: StepperProps) {
  return (
    <div class="stepper">
      <span>{label}</span>
      <Button
        label={`${label}: one less`}
        isOff={value <= least}
        onPress={() => onChange(value - 1)}
      >
        −
      </Button>
      <output>{value}</output>
      <Button label={`${label}: one more`} onPress={() => onChange(value + 1)}>
        +
      </Button>
    </div>
  );
}

function Counts({ draft }: { draft: Draft }) {
  return (
    <>
      {!isFoundation(draft.place) && (
        <Stepper
          label={draft.place === "w" ? "Unseen cards under them" : "Face-down cards"}
          value={hiddenAt(draft)}
          least={0}
          onChange={(count) => redraft((now) => withHidden(now, count))}
        />
      )}
      {draft.place === "w" && (
        <Stepper
          label="Pass through the stock"
          value={draft.pass}
          least={1}
          onChange={(pass) => redraft((now) => ({ ...now, pass }))}
        />
      )}
      <p class="faint">That leaves {counted(stockOf(draft).length, "card")} in the stock.</p>
    </>
  );
}

export function Setup({ draft }: { draft: Draft }) {
  const named = namedIn(draft);
  const place = ROUND[ROUND.indexOf(draft.place) + 1] ?? "1";
  const isWhole = bare(draft).length === 0;
  // On a phone, the rules and Start are out of sight until the seventh card is picked.
  const rest = useRef<HTMLElement>(null);
  const isDealt = isWhole && draft.isFresh;
  useLayoutEffect(() => {
    if (isDealt) rest.current?.scrollIntoView({ block: "nearest" });
  }, [isDealt]);

  return (
    <>
      <Picker
        prompt={promptOf(draft)}
        doubtOf={(card) => named.includes(card) && "on the table"}
        onPick={pick}
      >
        <div class="row">
          <Button onPress={() => redraft(takeBack)}>Take back</Button>
          {!draft.isFresh && (
            <Button
              onPress={() =>
                redraft((now) => ({ ...now, place: isFoundation(now.place) ? "1" : place }))
              }
            >
              Next place
            </Button>
          )}
        </div>
        {!draft.isFresh && <Counts draft={draft} />}
      </Picker>
      <section class="box" aria-label="The game" ref={rest}>
        <label class="check">
          <input
            type="checkbox"
            checked={!draft.isFresh}
            onChange={() =>
              redraft((now) => (now.isFresh ? { ...now, isFresh: false } : freshDraft()))
            }
          />
          I have made some moves already
        </label>
        <RulesForm rules={ownRules} />
        <div class="row">
          <Button isMain={isWhole} onPress={finishSetup}>
            Start
          </Button>
          <Button
            onPress={() => {
              dialog.value = "paste";
            }}
          >
            Paste a board
          </Button>
          {session.value && <Button onPress={cancelSetup}>Cancel</Button>}
        </div>
      </section>
    </>
  );
}
