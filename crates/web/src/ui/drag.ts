// Dragging a card, with a mouse, a finger or a pen.

import { batch, signal } from "@preact/signals";
import { PLACES, type Point, type Spot, slotOf } from "../layout.ts";
import { isFoundation, PILES, type Place } from "../moves.ts";
import { drop, letGo, movesOf } from "../state/hand.ts";

/** Pixels. A press that moves less is a tap. */
const SLACK = 7;

export const dragging = signal<{ spot: Spot; offset: Point } | null>(null);
/** Whether the latest press was a drag. */
let hasDragged = false;
addEventListener(
  "pointerdown",
  () => {
    hasDragged = false;
  },
  { capture: true },
);

/** Whether a click is only the end of a drag. One from a keyboard has no `detail`. */
export const isAfterDrag = (click: MouseEvent): boolean => hasDragged && click.detail > 0;

/** Chromium takes a quick drag for a fling, and would spend the next tap on stopping it. */
export function preventFling(move: TouchEvent): void {
  if (dragging.value && move.cancelable) move.preventDefault();
}

/** The place that a card lies over. Where it touches two, one that takes it comes first. */
function placeUnder({ x, y }: Point, takes: Place[]): Place | undefined {
  const distance = (place: Place) => Math.abs(slotOf(place).x - x);
  const isHigh = y < 0.7;
  const near = PLACES.filter((place) => PILES.includes(place) !== isHigh && distance(place) < 0.85);
  near.sort((one, other) => distance(one) - distance(other));
  return near.find((place) => takes.includes(place)) ?? near[0];
}

export function startDrag(down: PointerEvent, spot: Spot): void {
  const { card, place } = spot;
  if (!card || !down.isPrimary || down.button !== 0) return;
  const { width, height } = (down.currentTarget as Element).getBoundingClientRect();
  const listening = new AbortController();
  const listen = (
    type: `pointer${"move" | "up" | "cancel"}`,
    hear: (event: PointerEvent) => void,
  ) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && hear(event), {
      signal: listening.signal,
    });
  const end = () => {
    listening.abort();
    dragging.value = null;
  };

  listen("pointermove", ({ clientX, clientY }) => {
    const [across, along] = [clientX - down.clientX, clientY - down.clientY];
    if (!dragging.value && Math.hypot(across, along) < SLACK) return;
    letGo();
    dragging.value = { spot, offset: { x: across / width / 1.1, y: along / height } };
  });
  listen("pointercancel", end);
  listen("pointerup", () => {
    const offset = dragging.value?.offset;
    batch(() => {
      end();
      if (!offset) return;
      hasDragged = true;
      const takes = movesOf(card).map(({ to }) => to);
      const to = placeUnder({ x: spot.x + offset.x, y: spot.y + offset.y }, takes);
      if (to && !(isFoundation(to) && isFoundation(place))) drop({ card, place }, to);
    });
  });
}
