// Keeps the address and the storage in step with the table. Back returns to the game before.

import { batch, effect } from "@preact/signals";
import { type Game, linkTo, type Mode, readGame, titleOf, writeGame } from "../game.ts";
import { complaint } from "../words.ts";
import { stopSearch } from "./engine.ts";
import { narration, notice } from "./notices.ts";
import { mode, open, pause, session } from "./session.ts";
import { cancelSetup, draft } from "./setup.ts";
import { keep, recall } from "./storage.ts";

/** The address of the game of one's own that is being set up, or was last played. */
const OWN = "own";
/** More steps than any real game has. They are replayed in this thread. */
const STEPS_IN_A_LINK = 5000;

/** For a browser that keeps nothing. */
const latest = new Map<Mode, Game>();
let isNewEntry = false;
let retry: ReturnType<typeof setTimeout> | undefined;

function setAddress(text: string): void {
  clearTimeout(retry);
  try {
    if (location.hash !== `#${text}`) {
      history[isNewEntry && location.hash ? "pushState" : "replaceState"](null, "", `#${text}`);
    }
    isNewEntry = false;
  } catch {
    // Safari refuses more than a hundred changes in quick succession.
    retry = setTimeout(setAddress, 1000, text);
  }
}

function lastGame(of: Mode): Game | undefined {
  try {
    return latest.get(of) ?? readGame(recall(of) ?? "");
  } catch {
    return undefined;
  }
}

/** Opens a game as a new entry of the browser's history. */
export function begin(game: Game): void {
  batch(() => {
    open(game);
    if (mode.value === "own") cancelSetup();
    isNewEntry = true;
    narration.value = `${titleOf(session.value?.game ?? game)} is on the table.`;
  });
}

/** Goes back to a mode's last game. The table is left empty if there is none. */
export function resume(next: Mode): void {
  stopSearch();
  batch(() => {
    pause();
    mode.value = next;
    session.value = null;
    notice.value = null;
    try {
      const game = lastGame(next);
      if (game) open(game);
    } catch (error) {
      notice.value = `The last game could not be opened. ${complaint(error)}`;
    }
  });
}

function openLink(text: string): void {
  const linked = readGame(text);
  const last = lastGame(linked.mode);
  const isOurs = last !== undefined && linkTo(last) === text;
  if (!isOurs && linked.played.length + linked.ahead.length > STEPS_IN_A_LINK) {
    throw new Error(`it has more than ${STEPS_IN_A_LINK} steps`);
  }
  batch(() => {
    open(isOurs ? last : linked);
    if (mode.value === "own") cancelSetup();
  });
}

/** Opens what the address names, or else the last game. Returns what was wrong with the address. */
export function followAddress(): string | undefined {
  const text = location.hash.slice(1);
  const usual = text === OWN || recall("mode") === "own" ? "own" : "play";
  try {
    if (text && text !== OWN) openLink(text);
    else resume(usual);
    return undefined;
  } catch (error) {
    resume(usual);
    return `This link could not be opened. ${complaint(error)}`;
  }
}

export function keepInStep(): void {
  effect(() => {
    const game = session.value?.game;
    keep("mode", mode.value);
    if (game) {
      latest.set(game.mode, game);
      keep(game.mode, writeGame(game));
      document.title = `${titleOf(game)} · winnable`;
    }
    if (draft.value) setAddress(OWN);
    else if (game) setAddress(linkTo(game));
  });
}

export async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.value = "The link is copied. It holds the deal, the rules and your moves.";
  } catch {
    notice.value = "Copy the address of this page: it holds the deal, the rules and your moves.";
  }
}
