// The questions that a player can put to the solver, and its answers in words.

import type { Advised, Analyzed, Move, Verdict } from "winnable";
import { printed } from "../cards.ts";
import { brief, partsOf } from "../moves.ts";
import { rulesInWords } from "../rules.ts";
import { capital, counted, percent } from "../words.ts";
import { type Action, type Answer, answer, verdict } from "./answer.ts";
import { dealAtRandom } from "./dealer.ts";
import { type Leash, search, solver } from "./engine.ts";
import { jump, pause, playAhead, positionOf, type Session, session } from "./session.ts";

/** Milliseconds for each move of a solution. */
export const WATCHING_PACE = 550;

type Position = ReturnType<typeof positionOf> & Leash;

function ask<T>(
  doing: string,
  work: (deal: string, position: Position) => Promise<T>,
  say: (found: T, asked: Session) => Answer | null,
): void {
  const now = session.value;
  if (!now || now.view.won) return;
  pause();
  const run = (leash: Leash) => work(now.game.deal, { ...positionOf(now.game), ...leash });
  void search(doing, run, (found) => {
    answer.value = say(found, now) ?? answer.value;
  });
}

const WATCH: Action = { label: "Watch the solution", run: watchSolution };
const BACK: Action = { label: "Back to the last winnable position", run: goBack };
const WHY: Action = { label: "Why? (shows hidden cards)", run: explain };
const DEAL: Action = { label: "New deal", run: dealAtRandom };

/** Notes a verdict, and says what it means. */
function judged(found: Verdict, { game }: Session): Answer {
  verdict.value = found;
  if (found === "unknown") return { tone: "unsure", title: "The search ended without a verdict." };
  if (found === "winnable") {
    const remarks = ["That is for someone who knows where every card lies."];
    return { tone: "good", title: "This game can be won.", remarks, actions: [WATCH] };
  }
  return game.played.length > 0
    ? { tone: "bad", title: "This game cannot be won from here.", actions: [BACK, WHY] }
    : { tone: "bad", title: "This deal cannot be won.", actions: [WHY, DEAL] };
}

export function judge(): void {
  ask(
    "Searching for a win",
    (deal, position) => solver.solve(deal, { ...position, solution: "none" }),
    (solved, now) => judged(solved.verdict, now),
  );
}

/** After each move: it gives up soon, and speaks only of a loss. */
export function judgeQuietly(): void {
  ask(
    "Checking",
    (deal, position) => solver.solve(deal, { ...position, solution: "none", max_nodes: "2M" }),
    (solved, now) => {
      const said = judged(solved.verdict, now);
      return solved.verdict === "unwinnable" ? said : null;
    },
  );
}

export function hint(): void {
  ask("Finding a hint", solver.hint, (hinted, now) => {
    const said = judged(hinted.verdict, now);
    if (!hinted.hint) return said;
    // The plan stops short of naming a card that the player has not seen.
    const isSecret = (move: Move) => now.view.unknown.includes(partsOf(move)?.card ?? "");
    const secret = hinted.plan.findIndex(isSecret);
    const plan = secret < 0 ? hinted.plan : hinted.plan.slice(0, secret);
    return { tone: "good", title: "Hint: this keeps the win", plan };
  });
}

function chances({ outlook, winnable, samples, exact, confidence }: Advised): string[] {
  if (outlook === "certain-win") return ["Follow the advice and you win, for certain."];
  if (outlook === "certain-loss") return ["No line of play wins, however the hidden cards lie."];
  if (winnable.rate === null) return [];
  const basis = exact
    ? `all ${samples} were tried`
    : `${percent(winnable.low)} to ${percent(winnable.high)}, with ${percent(confidence)} confidence`;
  return [
    `${percent(winnable.rate)} of the ways that the hidden cards may lie can be won (${basis}). ` +
      "That is a ceiling, since you have to guess.",
  ];
}

export function advise(): void {
  ask("Thinking", solver.advise, (advised, { view }) => {
    const remarks = chances(advised);
    if (!advised.advice) {
      const actions = view.whole ? [BACK, DEAL] : [];
      return {
        tone: "bad",
        title: "No move is worth making: this game is over.",
        remarks,
        actions,
      };
    }
    return {
      tone: advised.outlook === "certain-loss" ? "bad" : "good",
      title:
        advised.aim === "cards" ? "Advice, for the most cards home" : "Advice, without peeking",
      plan: advised.plan,
      otherPlans: advised.options.map(({ plan }) => plan),
      remarks,
    };
  });
}

export function watchSolution(): void {
  ask("Finding a short win", solver.solve, (solved, now) => {
    const said = judged(solved.verdict, now);
    if (solved.verdict !== "winnable" || !solved.solution) return said;
    const { played } = now.game;
    playAhead(WATCHING_PACE, solved.solution);
    return {
      tone: "plain",
      title: `A win in ${counted(solved.moves ?? 0, "move")}`,
      watching: [...played, ...solved.solution].join(),
      actions: [{ label: "Back to my position", run: () => jump(played.length) }],
    };
  });
}

function goBack(): void {
  ask("Looking for the losing move", solver.analyze, ({ review, verdict: found }, now) => {
    if (found !== "unwinnable") return judged(found, now);
    if (review?.outcome !== "lost") {
      return {
        tone: "bad",
        title: "This deal was lost from the start.",
        actions: [WHY_DEAL, DEAL],
      };
    }
    const step = review.lost_after ?? 1;
    jump(step - 1);
    verdict.value = "winnable";
    return {
      tone: "good",
      title: "This is the last position that can be won.",
      remarks: [`Step ${step} lost the game: ${brief(review.move)}.`],
      actions: [{ label: "What should I play?", run: hint }, WATCH],
    };
  });
}

const WHY_DEAL: Action = {
  label: "Go to the start, and say why (shows hidden cards)",
  run() {
    jump(0);
    explain();
  },
};

function reasons({ reason, never_turned_up, easier_rules }: Analyzed): string[] {
  const easier = easier_rules.filter((eased) => eased.verdict === "winnable");
  const worded = ({ rules }: (typeof easier)[number]) => rulesInWords(rules);
  return [
    ...(reason
      ? [reason.summary, ...reason.steps]
      : ["No short reason was found, but every line of play was searched, and none wins."]),
    never_turned_up.length > 0 &&
      `These cards can never be turned up: ${never_turned_up.map(printed).join(", ")}.`,
    easier.length > 0 && `It could be won under other rules: ${easier.map(worded).join("; ")}.`,
  ]
    .filter((sentence) => sentence !== false)
    .map(capital);
}

function explain(): void {
  ask("Looking for the reason", solver.analyze, (analyzed, now) => {
    const said = judged(analyzed.verdict, now);
    if (analyzed.verdict !== "unwinnable") return said;
    return {
      tone: "bad",
      title: "Why it is lost",
      remarks: reasons(analyzed),
      blocking: analyzed.reason?.cards ?? analyzed.never_turned_up,
      actions: said.actions?.filter((action) => action !== WHY),
    };
  });
}
