// The game on the table, and each way to change it.

import { batch, signal } from "@preact/signals";
import type { Move, Viewed, ViewOptions } from "winnable";
import type { Game, Mode } from "../game.ts";
import { complaint, counted } from "../words.ts";
import { look } from "./engine.ts";
import { narration, notice } from "./notices.ts";
import { peek, sendHome } from "./settings.ts";

export interface Session {
  game: Game;
  view: Viewed;
}

export const mode = signal<Mode>("play");
export const session = signal<Session | null>(null);
/** Whether moves are being made for the player. */
export const isPlaying = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

/** The options that give a method a game's position. */
export const positionOf = ({ rules, played }: Game) => ({ rules, played });

/** Puts a game on the table, after any changes. It throws, and changes nothing, if they are bad. */
function show(game: Game, changes: ViewOptions = {}): Viewed {
  const view = look(game.deal, { ...positionOf(game), ...changes });
  const deal = (changes.name || changes.forget) && view.start ? view.start : game.deal;
  const played = view.played.map(({ move }) => move);
  batch(() => {
    notice.value = null;
    session.value = { game: { ...game, deal, played, rules: view.rules }, view };
  });
  return view;
}

/** Runs a change to the present game. If the engine refuses it, the player is told why. */
function attempt(change: (now: Session) => void): boolean {
  try {
    if (session.value) change(session.value);
    return session.value !== null;
  } catch (error) {
    notice.value = complaint(error);
    return false;
  }
}

/** @throws if the engine refuses the game */
export function open(game: Game): void {
  batch(() => {
    const { whole } = show(game);
    if (!whole && game.mode === "play") return open({ ...game, mode: "own" });
    pause();
    mode.value = game.mode;
    peek.value = false;
    narration.value = "";
  });
}

function step(move: Move): boolean {
  return attempt(({ game }) => {
    const ahead = game.ahead[0] === move ? game.ahead.slice(1) : [];
    const { won, played } = show({ ...game, ahead }, { play: move });
    narration.value = `${played.at(-1)?.words}.${won ? " The game is won." : ""}`;
  });
}

/** Makes the moves that `next` gives, one by one, until it gives none or the player steps in. */
function playOn(next: (now: Session) => Move | null | undefined, pace: number): void {
  const coming = () => session.value && next(session.value);
  const tick = () => {
    batch(() => {
      const move = coming();
      if (move && step(move) && coming()) timer = setTimeout(tick, pace);
      else pause();
    });
  };
  clearTimeout(timer);
  isPlaying.value = Boolean(coming());
  if (isPlaying.value) timer = setTimeout(tick, Math.min(pace, 200));
}

export function pause(): void {
  clearTimeout(timer);
  isPlaying.value = false;
}

export function play(move: Move): void {
  batch(() => {
    pause();
    const isTidied = step(move) && sendHome.value && mode.value === "play";
    if (isTidied) playOn(({ view }) => view.finish[0] ?? view.safe, 120);
  });
}

/** Makes the moves ahead, or this line in their place. */
export function playAhead(pace: number, line?: readonly Move[]): void {
  batch(() => {
    if (line) attempt(({ game }) => show({ ...game, ahead: line }));
    playOn(({ game }) => game.ahead[0], pace);
  });
}

/** Goes to the position after so many steps, played or ahead. */
export function jump(steps: number): void {
  batch(() => {
    pause();
    attempt(({ game }) => {
      const line = [...game.played, ...game.ahead];
      if (steps < 0 || steps > line.length) return;
      const view = show({ ...game, played: line.slice(0, steps), ahead: line.slice(steps) });
      const last = view.played.at(-1);
      narration.value = last ? `Now after step ${steps}: ${last.words}.` : "Now at the start.";
    });
  });
}

export const stepsPlayed = (): number => session.value?.game.played.length ?? 0;
export const undo = (): void => jump(stepsPlayed() - 1);
export const redo = (): void => jump(stepsPlayed() + 1);

/** Names or corrects a card. Returns whether every move played still stands. */
export function amend(changes: ViewOptions): boolean {
  let stands = false;
  attempt(({ game }) => {
    const { undone } = look(game.deal, { ...positionOf(game), ...changes });
    // After a card is forgotten, its moves can be made again once it is named.
    const ahead = changes.meant ? [] : [...undone, ...game.ahead];
    show({ ...game, ahead }, changes);
    stands = undone.length === 0;
    if (!stands) notice.value = `That took back ${counted(undone.length, "step")}.`;
  });
  return stands;
}
