// The 52 cards, to pick one by pointer, by arrow keys, or by typing its rank and its suit.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Card } from "winnable";
import { inkOf, numeralOf, RANKS, signOf, spoken } from "../cards.ts";
import { isForPage } from "./keys.ts";
import { Text } from "./Text.tsx";

// The colours take turns, so that a slip of one row is seen at once.
const CARDS = [..."SHCD"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -13,
  ArrowDown: 13,
};

interface Props {
  prompt: string;
  /** Why a card is unlikely, if it is. */
  doubtOf(card: Card): string | false;
  onPick(card: Card): void;
  children?: ComponentChildren;
}

export function Picker({ prompt, doubtOf, onPick, children }: Props) {
  const cursor = useSignal(0);
  const rank = useSignal("");
  const grid = useRef<HTMLDivElement>(null);
  const focus = (at: number) =>
    grid.current?.querySelectorAll("button")[at]?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toUpperCase().replace(/^[01]$/, "T");
      if (!isForPage(event) || event.ctrlKey || event.metaKey) return;
      if (RANKS.includes(key)) rank.value = key;
      else if (rank.value && CARDS.includes(rank.value + key)) {
        onPick(rank.value + key);
        rank.value = "";
      } else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  }, [onPick, rank]);

  // It takes the focus from a keyboard, and gives it back.
  useLayoutEffect(() => {
    const before = document.activeElement;
    const isKeyed = before instanceof HTMLElement && before.matches(":focus-visible");
    if (isKeyed) grid.current?.querySelector("button")?.focus({ preventScroll: true });
    grid.current?.scrollIntoView({ block: "nearest" });
    return () => void (isKeyed && before.focus({ preventScroll: true }));
  }, []);

  return (
    <section class="box" aria-labelledby="prompt">
      <h2 id="prompt" aria-live="polite">
        <Text>{prompt}</Text>
      </h2>
      <div class="pack" ref={grid}>
        {CARDS.map((card, at) => (
          <button
            key={card}
            type="button"
            class={`${inkOf(card)} ${doubtOf(card) ? "unlikely" : ""} ${card[0] === rank.value ? "typed" : ""}`}
            aria-label={[spoken(card), doubtOf(card)].filter(Boolean).join(", ")}
            tabIndex={at === cursor.value ? 0 : -1}
            onFocus={() => {
              cursor.value = at;
            }}
            onKeyDown={(event) => {
              const step = ARROWS[event.key];
              if (!step) return;
              event.preventDefault();
              focus((at + step + CARDS.length) % CARDS.length);
            }}
            onClick={() => onPick(card)}
            data-rank={numeralOf(card)}
            data-suit={signOf(card)}
          />
        ))}
      </div>
      {children}
      <p class="keys">Or type it: 9H, 10S, QD.</p>
    </section>
  );
}
