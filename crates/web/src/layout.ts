// Where the cards lie. Across the table distances are in piles, and down it in card heights.

import type { Card, Viewed } from "winnable";
import { upTo } from "./cards.ts";
import { FOUNDATIONS, PILES, type Place } from "./moves.ts";

export type Board = Pick<Viewed, "piles" | "stock" | "waste" | "foundations">;

export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  place: Place;
  /** The cards under it. */
  height: number;
  /** The cards on it. */
  depth: number;
  card: Card | null;
  isUp: boolean;
}

export const PILES_TOP = 1.3;
const FAN = { up: 0.3, peeked: 0.22, down: 0.1, waste: 0.48 };

export const PLACES: Place[] = ["s", "w", ...FOUNDATIONS, ...PILES];

export function slotOf(place: Place): Point {
  if (PILES.includes(place)) return { x: PILES.indexOf(place), y: PILES_TOP };
  return { x: { s: 0, w: 1 }[place] ?? 3 + FOUNDATIONS.indexOf(place), y: 0 };
}

/** Long piles close up, so that the table is never more than `rows` cards tall. */
export function layOut(board: Board, draw: number, rows: number): Spot[] {
  const stack = (place: Place, cards: (Card | null)[], faceDown: number): Spot[] =>
    cards.map((card, height) => {
      const depth = cards.length - 1 - height;
      return { ...slotOf(place), place, height, depth, card, isUp: height >= faceDown };
    });

  const fanned = Math.min(3, draw, board.waste.length);
  const waste = stack("w", board.waste, 0).map((spot) => ({
    ...spot,
    x: spot.x + FAN.waste * Math.max(0, fanned - 1 - spot.depth),
  }));
  const homes = board.foundations.flatMap((top, at) =>
    stack(FOUNDATIONS[at] ?? "", top ? upTo(top) : [], 0),
  );
  const piles = board.piles.flatMap(({ face_down, face_up }, at) => {
    const spots = stack(PILES[at] ?? "", [...face_down, ...face_up], face_down.length);
    const step = ({ isUp, card }: Spot) => (isUp ? FAN.up : card ? FAN.peeked : FAN.down);
    const above = (height: number) => spots.slice(0, height).reduce((y, spot) => y + step(spot), 0);
    const squeeze = Math.min(1, (rows - PILES_TOP - 1) / above(spots.length - 1));
    return spots.map((spot) => ({ ...spot, y: spot.y + squeeze * above(spot.height) }));
  });
  return [...stack("s", board.stock, Infinity), ...waste, ...homes, ...piles];
}
