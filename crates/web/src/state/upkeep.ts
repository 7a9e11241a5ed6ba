// What follows each change on the table: old answers lapse, and standing questions are asked anew.

import { effect, untracked } from "@preact/signals";
import { type Answer, answer, verdict } from "./answer.ts";
import { advise, judgeQuietly } from "./coach.ts";
import { busy, stopSearch } from "./engine.ts";
import { question } from "./naming.ts";
import { isPlaying, type Session, session } from "./session.ts";
import { alwaysAdvise, watchVerdict } from "./settings.ts";
import { draft } from "./setup.ts";

/** What is left of an answer after the game has changed. */
function carried(said: Answer, { game: before }: Session, { game }: Session): Answer | null {
  if (game.deal !== before.deal) return null;
  if (said.watching === [...game.played, ...game.ahead].join()) return said;
  if (!said.plan || JSON.stringify(game.rules) !== JSON.stringify(before.rules)) return null;
  if (game.played.join() === before.played.join()) return said;
  const [first, ...plan] = said.plan;
  const isFollowed = game.played.join() === [...before.played, first].join();
  return isFollowed && plan.length > 0 ? { ...said, plan, otherPlans: [] } : null;
}

export function keepAnswersFresh(): void {
  let before = session.peek();
  effect(() => {
    const now = draft.value ? null : session.value;
    const isWanted = now?.game.mode === "own" ? alwaysAdvise.value : watchVerdict.value;
    const isSettled = !isPlaying.value && !question.value;
    untracked(() => {
      if (now !== before) {
        stopSearch();
        verdict.value = null;
        answer.value = answer.value && before && now && carried(answer.value, before, now);
        before = now;
      }
      if (!now || !isWanted || !isSettled || busy.value) return;
      if (now.game.mode === "play") judgeQuietly();
      else if (!answer.value) advise();
    });
  });
}
