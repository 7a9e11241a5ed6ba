// The moves so far and those ahead. Pressing one goes there.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../game.ts";
import { brief } from "../moves.ts";
import { jump } from "../state/session.ts";
import { Text } from "./Text.tsx";

export function Steps({ game: { played, ahead } }: { game: Game }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const line = list.current;
    const step = line?.querySelector<HTMLElement>("[aria-current]");
    // Not scrollIntoView, which on a phone would scroll the table out of sight.
    if (line && step) line.scrollTop = step.offsetTop - line.clientHeight / 2;
  });

  const steps = ["Start", ...played.map(brief), ...ahead.map(brief)].map((words, number) => ({
    words,
    number,
  }));
  return (
    <section class="steps" aria-labelledby="steps">
      <h2 id="steps">Steps</h2>
      <ol class="line" ref={list}>
        {steps.map(({ words, number }) => (
          <li
            key={number}
            class={number > played.length ? "shared" : undefined}
            aria-current={number === played.length ? "step" : undefined}
          >
            <button
              type="button"
              tabIndex={number === played.length ? 0 : -1}
              onClick={() => jump(number)}
            >
              <b>{number}</b>
              <span>
                <Text>{words}</Text>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
