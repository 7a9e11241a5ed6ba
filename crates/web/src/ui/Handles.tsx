// An unseen button over each card that can be used, for pointers, keys and screen readers.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spoken, word } from "../cards.ts";
import { PLACES, type Spot, slotOf } from "../layout.ts";
import { isFoundation, PILES, type Place, placeName } from "../moves.ts";
import { held, tap, tapAgain } from "../state/hand.ts";
import { capital, counted } from "../words.ts";
import { at } from "./Cards.tsx";
import { isAfterDrag, preventFling, startDrag } from "./drag.ts";

interface Cursor {
  place: Place;
  depth: number;
}

const idOf = ({ place, depth }: Cursor) => `at-${place}-${depth}`;

/** A pile's face-up cards, the top card of any other place, or else its empty slot. */
function usable(place: Place, cards: Spot[]): Spot[] {
  const open = cards.filter((spot) => (PILES.includes(place) && spot.isUp) || spot.depth === 0);
  const slot = { ...slotOf(place), place, height: 0, depth: 0, card: null, isUp: false };
  return open.length > 0 ? open : [slot];
}

function labelOf({ place, card, isUp, height }: Spot, cards: Spot[]): string {
  const name = isFoundation(place) ? `${word(place.charAt(1))} foundation` : placeName(place);
  const named = (spot: Spot) => (spot.card ? spoken(spot.card) : "unknown card");
  if (cards.length === 0) return `${capital(name)}, empty`;
  if (!isUp) return `${capital(name)}, ${counted(cards.length, "card")} face down`;

  const under = cards.slice(0, height).reverse();
  const hidden = under[0]?.isUp === false && counted(height, "face-down card");
  const shown = under.filter(({ isUp, card, x }) => (isUp ? x !== slotOf(place).x : card));
  // The lowest card of the waste's fan lies on the slot itself.
  const fanned = place === "w" && cards[height]?.x !== slotOf(place).x;
  const seen = fanned ? under.slice(0, shown.length + 1) : hidden ? shown : [];
  const on = [hidden, seen.map(named).join(", ")].filter(Boolean).join(": ");
  return capital(`${card ? spoken(card) : "unknown card"}, ${name}${on && `, on ${on}`}`);
}

function moved({ place, depth }: Cursor, key: string, deepest: number): Cursor | undefined {
  const isPile = PILES.includes(place);
  const along = (step: number) => PLACES.at((PLACES.indexOf(place) + step) % PLACES.length);
  const across = PLACES.findLast(
    (other) => PILES.includes(other) !== isPile && slotOf(other).x <= slotOf(place).x,
  );
  const top = (other = place) => ({ place: other, depth: 0 });
  return {
    ArrowLeft: top(along(-1)),
    ArrowRight: top(along(1)),
    ArrowUp: depth < deepest ? { place, depth: depth + 1 } : isPile ? top(across) : top(),
    ArrowDown: isPile ? { place, depth: Math.max(0, depth - 1) } : top(across),
    Home: top("s"),
    End: top("7"),
  }[key];
}

export function Handles({ spots, canDrag }: { spots: Spot[]; canDrag: boolean }) {
  const cursor = useSignal<Cursor>({ place: "s", depth: 0 });
  const group = useRef<HTMLFieldSetElement>(null);
  const stacks = PLACES.map((place) => {
    const cards = spots.filter((spot) => spot.place === place);
    return { cards, handles: usable(place, cards) };
  });
  const isThere = stacks.some(({ handles }) => handles.map(idOf).includes(idOf(cursor.value)));
  const current = idOf(isThere ? cursor.value : { ...cursor.value, depth: 0 });

  // When the card with the focus moves away, the focus stays at its place.
  const hadFocus = group.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      document.getElementById(current)?.focus({ preventScroll: true });
    }
  });

  const onKey = (event: KeyboardEvent, spot: Spot, deepest: number) => {
    const next = moved(spot, event.key, deepest);
    if (event.altKey || event.metaKey || (!next && event.key !== " ")) return;
    event.preventDefault();
    if (next) document.getElementById(idOf(next))?.focus();
    else tap(spot.place, cardOf(spot), false);
  };
  const onClick = (event: MouseEvent, spot: Spot) => {
    if (!isAfterDrag(event)) (event.detail === 2 ? tapAgain : tap)(spot.place, cardOf(spot));
  };
  const cardOf = ({ isUp, card }: Spot) => (isUp ? card : null);

  return (
    <fieldset ref={group} class="handles" aria-label="The cards" aria-describedby="table-keys">
      {stacks.flatMap(({ cards, handles }) =>
        handles.map((spot) => (
          <button
            key={idOf(spot)}
            id={idOf(spot)}
            type="button"
            class={canDrag && cardOf(spot) ? "draggable" : undefined}
            style={at(spot)}
            tabIndex={idOf(spot) === current ? 0 : -1}
            aria-label={labelOf(spot, cards)}
            aria-pressed={(spot.isUp && held.value?.card === spot.card) || undefined}
            onFocus={() => {
              cursor.value = { place: spot.place, depth: spot.depth };
            }}
            onKeyDown={(event) => onKey(event, spot, handles.length - 1)}
            onKeyUp={(event) => event.key === " " && event.preventDefault()}
            onClick={(event) => onClick(event, spot)}
            onPointerDown={(event) => canDrag && spot.isUp && startDrag(event, spot)}
            onTouchMove={preventFling}
          />
        )),
      )}
    </fieldset>
  );
}
