// The buttons that ask the solver, and its answer.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "winnable";
import { outline } from "../moves.ts";
import { type Answer, answer } from "../state/answer.ts";
import { advise, hint, judge, WATCHING_PACE, watchSolution } from "../state/coach.ts";
import { busy, stopSearch } from "../state/engine.ts";
import { playAll, playSuggested } from "../state/hand.ts";
import { startCorrecting } from "../state/naming.ts";
import { isPlaying, mode, pause, playAhead, session } from "../state/session.ts";
import { editBoard } from "../state/setup.ts";
import { capital } from "../words.ts";
import { Button } from "./Button.tsx";
import { Text } from "./Text.tsx";

function Questions() {
  const isOff = session.value?.view.won ?? true;
  return (
    <div class="row even">
      <Button isOff={isOff} onPress={advise} title="Knows only what you have seen (A)">
        Advice
      </Button>
      {mode.value === "own" ? (
        <>
          <Button onPress={startCorrecting}>Correct a card</Button>
          <Button onPress={editBoard}>Edit the board</Button>
        </>
      ) : (
        <>
          <Button
            isOff={isOff}
            onPress={hint}
            title="Looks at the hidden cards, and names none (H)"
          >
            Hint
          </Button>
          <Button isOff={isOff} onPress={judge} title="Whether any line of play still wins (W)">
            Can I win?
          </Button>
          <Button isOff={isOff} onPress={watchSolution} title="Plays a short win from here">
            Solution
          </Button>
        </>
      )}
    </div>
  );
}

function Plan({ plan }: { plan: readonly Move[] }) {
  const words = session.value?.view.legal.find(({ move }) => move === plan[0])?.words;
  return (
    <>
      <p class="next">
        <Text>{`${words}.`}</Text>
      </p>
      {plan.length > 1 && (
        <p>
          <Text>{`Then ${outline(plan.slice(1), 5)}`}</Text>
        </p>
      )}
    </>
  );
}

function OtherPlans({ said }: { said: Answer }) {
  const { plan = [], otherPlans = [] } = said;
  const choose = (other: readonly Move[]) => {
    const others = otherPlans.map((one) => (one === other ? plan : one));
    answer.value = { ...said, title: "Another plan", plan: other, otherPlans: others };
  };
  if (otherPlans.length === 0) return null;
  return (
    <details>
      <summary>Other plans worth a thought</summary>
      <ul class="options">
        {otherPlans.map((other) => (
          <li key={other.join()}>
            <span>
              <Text>{capital(outline(other, 4))}</Text>
            </span>
            <Button onPress={() => choose(other)}>Show</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Said({ said }: { said: Answer }) {
  const { tone, title, plan, remarks = [], actions = [], watching } = said;
  const isAtEnd = session.value?.game.ahead.length === 0;
  return (
    <div class={`said ${tone}`}>
      <h2>{title}</h2>
      {plan && <Plan plan={plan} />}
      <div class="row" aria-live="off">
        {plan && (
          <Button isMain onPress={playSuggested}>
            Play it
          </Button>
        )}
        {plan && plan.length > 1 && (
          <Button onPress={() => playAll(plan)}>Play all {plan.length}</Button>
        )}
        {watching && (
          <Button
            isMain
            isOff={isAtEnd}
            onPress={() => (isPlaying.value ? pause() : playAhead(WATCHING_PACE))}
          >
            {isPlaying.value ? "Pause" : "Go on"}
          </Button>
        )}
        {actions.map(({ label, run }) => (
          <Button key={label} onPress={run}>
            {label}
          </Button>
        ))}
      </div>
      {remarks.map((remark) => (
        <p key={remark} class="remark">
          <Text>{remark}</Text>
        </p>
      ))}
      <OtherPlans said={said} />
    </div>
  );
}

export function Coach() {
  const panel = useRef<HTMLElement>(null);
  // A button of an answer goes with it, and must not take the focus along.
  const hadFocus = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      panel.current?.focus({ preventScroll: true });
    }
  });

  return (
    <section class="coach" aria-label="The solver" ref={panel} tabIndex={-1}>
      <Questions />
      <div class="reply" aria-live="polite">
        {busy.value && (
          <div class="busy row spread">
            <progress aria-label="The solver is at work" />
            <span aria-live="off">{busy.value}…</span>
            <Button onPress={stopSearch}>Stop</Button>
          </div>
        )}
        {answer.value && <Said said={answer.value} />}
        {!busy.value && !answer.value && mode.value === "play" && (
          <p class="faint" aria-live="off">
            <b>Advice</b> sees only what you see. A <b>hint</b> looks under the cards, so it never
            leads you wrong.
          </p>
        )}
      </div>
    </section>
  );
}
