// A board that is being entered card by card. The engine checks it once it is whole.

import type { Card, Stack } from "winnable";
import { SUITS, suitOf, upTo } from "./cards.ts";
import type { Board } from "./layout.ts";
import { isFoundation, PILES, type Place } from "./moves.ts";

export interface Draft extends Board {
  /** In a fresh deal each pile shows one card, and nothing else is asked. */
  isFresh: boolean;
  pass: number;
  /** Where the next card goes. */
  place: Place;
}

const unknown = (count: number): Stack => Array(Math.max(0, count)).fill(null);

export function freshDraft(): Draft {
  return {
    isFresh: true,
    pass: 1,
    place: "1",
    piles: PILES.map((_, at) => ({ face_down: unknown(at), face_up: [] })),
    stock: unknown(24),
    waste: [],
    foundations: unknown(4),
  };
}

const homeCards = (board: Board) => board.foundations.flatMap((top) => (top ? upTo(top) : []));

const outOfStock = (board: Board): Stack => [
  ...board.piles.flatMap((pile) => [...pile.face_down, ...pile.face_up]),
  ...board.waste,
  ...homeCards(board),
];

export function namedIn(board: Board): Card[] {
  return [...outOfStock(board), ...board.stock].filter((card) => card !== null);
}

/** The piles that still need a card to show. */
export function bare(draft: Draft): Place[] {
  const isBare = (at: number) => {
    const pile = draft.piles[at];
    return !pile?.face_up.length && (draft.isFresh || Boolean(pile?.face_down.length));
  };
  return PILES.filter((_, at) => isBare(at));
}

/** The stock is whatever is left. Its known cards stand only while it keeps its size. */
export function stockOf(draft: Draft): Stack {
  const left = 52 - outOfStock(draft).length - bare(draft).length;
  return left === draft.stock.length ? draft.stock : unknown(left);
}

function changed(draft: Draft, change: (copy: Draft) => void): Draft {
  const copy = structuredClone(draft);
  change(copy);
  return copy;
}

const pileOf = (draft: Draft) => draft.piles[PILES.indexOf(draft.place)];

/** Puts a card at the draft's place, and takes it from wherever it was. */
export function put(draft: Draft, card: Card): Draft {
  return changed(draft, (next) => {
    const taken: Stack = isFoundation(next.place) ? upTo(card) : [card];
    const hide = (stack: Stack) => stack.map((other) => (taken.includes(other) ? null : other));
    for (const pile of next.piles) {
      pile.face_down = hide(pile.face_down);
      pile.face_up = pile.face_up.filter((other) => !taken.includes(other));
    }
    next.stock = hide(next.stock);
    next.waste = next.waste.filter((other) => !taken.includes(other));
    const suit = SUITS.indexOf(suitOf(card));
    if (homeCards(next).includes(card)) next.foundations[suit] = upTo(card).at(-2) ?? null;

    const pile = pileOf(next);
    if (pile) pile.face_up = next.isFresh ? [card] : [...pile.face_up, card];
    else if (next.place === "w") next.waste.push(card);
    else next.foundations[suit] = card;
    if (next.isFresh) next.place = bare(next)[0] ?? next.place;
  });
}

/** Takes the last card off the draft's place. In a fresh deal, that may be the pile before. */
export function takeBack(draft: Draft): Draft {
  return changed(draft, (next) => {
    if (next.isFresh && !pileOf(next)?.face_up.length) {
      next.place = PILES[PILES.indexOf(next.place) - 1] ?? next.place;
    }
    if (isFoundation(next.place)) next.foundations[SUITS.indexOf(next.place.charAt(1))] = null;
    else (pileOf(next)?.face_up ?? next.waste).pop();
  });
}

/** The face-down cards of the draft's pile, or the unknown ones at the bottom of the waste. */
export function hiddenAt(draft: Draft): number {
  return pileOf(draft)?.face_down.length ?? [...draft.waste, ""].findIndex((card) => card !== null);
}

export function withHidden(draft: Draft, count: number): Draft {
  return changed(draft, (next) => {
    const pile = pileOf(next);
    if (pile) pile.face_down = [...pile.face_down, ...unknown(count)].slice(0, count);
    else next.waste = [...unknown(count), ...next.waste.slice(hiddenAt(next))];
  });
}

/** The draft as a board on one line. */
export function boardText(draft: Draft): string {
  const spaced = (stack: Stack) => stack.map((card) => card ?? "?").join(" ");
  const piles = draft.piles.map(({ face_down, face_up }, at) => {
    const down = face_down.length ? `(${spaced(face_down)}) ` : "";
    return `${at + 1}: ${down}${spaced(face_up) || "-"}`;
  });
  const lists = Object.entries({
    stock: spaced(stockOf(draft).toReversed()),
    waste: spaced(draft.waste.toReversed()),
    foundations: spaced(draft.foundations.filter(Boolean)),
    pass: draft.pass > 1 ? String(draft.pass) : "",
  });
  const rest = lists.filter(([, text]) => text).map(([label, text]) => `${label}: ${text}`);
  return [...piles, ...rest].join(" / ");
}
