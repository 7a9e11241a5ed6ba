// The names of cards.

import type { Card } from "winnable";

export const RANKS = [..."A23456789TJQK"];
/** In the order of a view's foundations. */
export const SUITS = [..."CDHS"];

const WORDS: Record<string, string> = {
  A: "ace",
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
// The selector asks for text, where a phone would draw an emoji.
const SIGNS: Record<string, string> = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };

export const rankOf = (card: Card): string => card.charAt(0);
export const suitOf = (card: Card): string => card.charAt(1);
export const inkOf = (card: Card): string => ("DH".includes(suitOf(card)) ? "red" : "black");

/** A rank or a suit in words. */
export const word = (letter: string): string => WORDS[letter] ?? letter;

export const signOf = (card: Card): string => SIGNS[suitOf(card)] ?? "";
export const numeralOf = (card: Card): string => rankOf(card).replace("T", "10");

/** As it is printed on the card: 10♦. */
export const printed = (card: Card): string => numeralOf(card) + signOf(card);

/** As it is said: 10 of diamonds. */
export const spoken = (card: Card): string => `${word(rankOf(card))} of ${word(suitOf(card))}`;

/** A card and those under it on its foundation. */
export function upTo(top: Card): Card[] {
  return RANKS.slice(0, RANKS.indexOf(rankOf(top)) + 1).map((rank) => rank + suitOf(top));
}

const MENTION = /(\b(?:10|[2-9AJQK])[♣♦♥♠]\ufe0e?|\b[2-9ATJQK][CDHS]\b(?!:))/;

/** Cuts a sentence into its words and the cards that it names, as 10♦ or as TD. */
export function mentions(text: string): (string | { card: Card })[] {
  const letters = (name: string) =>
    name
      .replace("10", "T")
      .replace(/[♣♦♥♠]\ufe0e?/, (sign) => "CDHS".charAt("♣♦♥♠".indexOf(sign.charAt(0))));
  return text.split(MENTION).map((part, at) => (at % 2 ? { card: letters(part) } : part));
}

export function aloud(text: string): string {
  return mentions(text)
    .map((part) => (typeof part === "string" ? part : spoken(part.card)))
    .join("");
}
