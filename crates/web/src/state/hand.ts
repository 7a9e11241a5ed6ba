// Turns taps, drops and keys into moves.

import { computed, signal } from "@preact/signals";
import type { Card, Move } from "winnable";
import { printed } from "../cards.ts";
import {
  type CardMove,
  isFoundation,
  PILES,
  type Place,
  partsOf,
  placeName,
  written,
} from "../moves.ts";
import { answer } from "./answer.ts";
import { question, reply } from "./naming.ts";
import { narration, notice } from "./notices.ts";
import { mode, play, playAhead, type Session, session } from "./session.ts";
import { oneTap } from "./settings.ts";
import { draft, redraft } from "./setup.ts";

export interface Grip {
  place: Place;
  card: Card;
}

const lifted = signal<{ in: Session | null; grip: Grip } | null>(null);

/** The card that has been picked up, and waits for a place. */
export const held = computed(() => (lifted.value?.in === session.value ? lifted.value.grip : null));

export function movesOf(card: Card): CardMove[] {
  const legal = session.value?.view.legal ?? [];
  return legal.flatMap(({ move }) => partsOf(move) ?? []).filter((move) => move.card === card);
}

export function letGo(): void {
  lifted.value = null;
}

function lift(grip: Grip): void {
  const places = movesOf(grip.card).map(({ to }) => placeName(to));
  if (places.length === 0) {
    letGo();
    notice.value = `The ${printed(grip.card)} has nowhere to go.`;
    return;
  }
  notice.value = null;
  lifted.value = { in: session.value, grip };
  narration.value = `Picked up the ${printed(grip.card)}. It can go to: ${places.join(", ")}.`;
}

/** Plays the move if it is legal, and otherwise has the engine say why not. */
export function drop({ card, place: from }: Grip, to: Place): void {
  letGo();
  if (to !== from && to !== "s" && to !== "w") play(written({ card, from, to }));
}

export function draw(): void {
  const now = session.value?.view;
  const legal = now?.legal.find(({ move }) => !partsOf(move));
  play(legal?.move ?? (now?.waste.length ? "redeal" : "draw"));
}

/** The move that a tap on a card can only mean. */
function plainMove({ card, place }: Grip): CardMove | undefined {
  const moves = isFoundation(place) ? [] : movesOf(card);
  // A game elsewhere must be mirrored exactly.
  if (mode.value === "own") return moves.length === 1 ? moves[0] : undefined;
  const isEmpty = (to: Place) => !session.value?.view.piles[PILES.indexOf(to)]?.face_up.length;
  const onCards = moves.filter(({ to }) => !isEmpty(to));
  const home = moves.find(({ to }) => isFoundation(to));
  return home ?? (onCards.length > 1 ? undefined : (onCards[0] ?? moves[0]));
}

/** A tap on a place, and on a card if it has one. Only with `mayMove` does one tap move a card. */
export function tap(place: Place, card: Card | null, mayMove = oneTap.value): void {
  const grip = held.value;
  const fits = ({ to }: CardMove) => to === place || (isFoundation(to) && isFoundation(place));
  if (draft.value) {
    redraft((now) =>
      place === "s" || (now.isFresh && !PILES.includes(place)) ? now : { ...now, place },
    );
  } else if (question.value?.kind === "wrong") {
    if (card) reply(card);
  } else if (place === "s") {
    draw();
  } else if (grip && (!card || movesOf(grip.card).some(fits))) {
    drop(grip, place);
  } else if (grip?.card === card) {
    letGo();
  } else if (card && !question.value) {
    const move = mayMove && plainMove({ place, card });
    if (move) play(written(move));
    else lift({ place, card });
  }
}

/** The second tap of two sends home a card that the first picked up, and moves no other. */
export function tapAgain(place: Place, card: Card | null): void {
  const grip = held.value;
  const home = grip && movesOf(grip.card).find(({ to }) => isFoundation(to));
  if (place === "s" || draft.value) tap(place, card);
  else if (home) play(written(home));
}

export function playSuggested(): void {
  const move = answer.value?.plan?.[0];
  if (move) play(move);
}

export const playAll = (line: readonly Move[]): void =>
  playAhead(line.length > 12 ? 110 : 320, line);
