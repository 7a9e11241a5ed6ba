// Entering a game of one's own.

import { batch, computed } from "@preact/signals";
import type { Card } from "winnable";
import { printed } from "../cards.ts";
import { bare, boardText, type Draft, freshDraft, put } from "../draft.ts";
import { placeName } from "../moves.ts";
import { inFull } from "../rules.ts";
import { complaint } from "../words.ts";
import { look } from "./engine.ts";
import { narration, notice } from "./notices.ts";
import { mode, open, session } from "./session.ts";
import { ownRules } from "./settings.ts";
import { kept } from "./storage.ts";

const stored = kept<Draft | null>("draft", null);

/** The board that is being entered, if the table shows one. */
export const draft = computed(() =>
  mode.value === "own" ? (stored.value ?? (session.value ? null : freshDraft())) : null,
);

export function redraft(change: (now: Draft) => Draft): void {
  notice.value = null;
  if (draft.value) stored.value = change(draft.value);
}

export function pick(card: Card): void {
  redraft((now) => {
    narration.value = `${printed(card)}: ${placeName(now.place)}.`;
    return put(now, card);
  });
}

export function beginSetup(): void {
  stored.value = freshDraft();
}

export function cancelSetup(): void {
  stored.value = null;
}

/** Starts again from the position on the table, with all that is known of it. */
export function editBoard(): void {
  if (!session.value) return;
  const { piles, stock, waste, foundations, pass, rules } = session.value.view;
  ownRules.value = rules;
  stored.value = { piles, stock, waste, foundations, pass, place: "1", isFresh: false };
}

export function finishSetup(): void {
  if (!draft.value) return;
  const [missing] = bare(draft.value);
  if (missing) {
    const fix = draft.value.isFresh ? "" : ", or set its face-down cards to 0";
    redraft((now) => ({ ...now, place: missing }));
    notice.value = `Pile ${missing} shows no card: pick it${fix}.`;
    return;
  }
  try {
    const rules = inFull(ownRules.value);
    const { start } = look(boardText(draft.value), { rules, reveal: true });
    batch(() => {
      open({ mode: "own", deal: start ?? "", name: "", rules, played: [], ahead: [] });
      cancelSetup();
    });
    scrollTo(0, 0);
  } catch (error) {
    // The player typed no text, so a place in it would mean nothing.
    notice.value = complaint(error).replace(/^Line \d+(, column \d+)?: | \(.*column \d+\)/g, "");
  }
}
