// Asks which card has turned up in the player's own game, and puts mistakes right.

import { batch, computed, signal } from "@preact/signals";
import type { Card } from "winnable";
import { printed } from "../cards.ts";
import { narration } from "./notices.ts";
import { amend, type Session, session } from "./session.ts";
import { nameWholeDraw } from "./settings.ts";

export type Question =
  | { kind: "name"; site: string; words: string; required: boolean }
  | { kind: "wrong" }
  /** `site` is where the card has now turned up, if that is what showed the mistake. */
  | { kind: "meant"; wrong: Card; site?: string };

// Each lapses when the game changes.
const correction = signal<{ of: Session | null; question: Question } | null>(null);
const skipped = signal<readonly string[] | null>(null);

export const question = computed((): Question | null => {
  const now = session.value;
  if (!now) return null;
  if (correction.value?.of === now) return correction.value.question;
  const { played } = now.game;
  const asksAll = nameWholeDraw.value && played.at(-1) === "draw" && skipped.value !== played;
  const waiting = now.view.waiting.find(({ required }) => required || asksAll);
  return waiting ? { kind: "name", ...waiting } : null;
});

function ask(next: Question): void {
  correction.value = { of: session.value, question: next };
}

export const startCorrecting = (): void => ask({ kind: "wrong" });

function name(site: string, card: Card): void {
  if (amend({ name: { [site]: card } })) narration.value = `Named the ${printed(card)}.`;
}

export function reply(card: Card): void {
  const asked = question.value;
  if (asked?.kind === "wrong") ask({ kind: "meant", wrong: card });
  else if (asked?.kind === "meant") correct(card);
  else if (!asked) return;
  else if (session.value?.view.unknown.includes(card)) name(asked.site, card);
  else ask({ kind: "meant", wrong: card, site: asked.site });
}

/** Says which card was meant, or that it is not known. */
export function correct(meant?: Card): void {
  const asked = question.value;
  if (asked?.kind !== "meant") return;
  batch(() => {
    const stands = amend({ forget: asked.wrong, meant });
    const isFree = session.value?.view.unknown.includes(asked.wrong);
    if (stands && isFree && asked.site) name(asked.site, asked.wrong);
  });
}

/** Gives up a correction, or leaves the rest of a draw unknown. */
export function dismiss(): void {
  if (question.value?.kind === "name") skipped.value = session.value?.game.played ?? null;
  else correction.value = null;
}
