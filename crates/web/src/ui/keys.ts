// The keys that work anywhere on the page.

import { advise, hint, judge } from "../state/coach.ts";
import { stopSearch } from "../state/engine.ts";
import { draw, letGo, playSuggested } from "../state/hand.ts";
import { dismiss, question } from "../state/naming.ts";
import { notice } from "../state/notices.ts";
import { mode, pause, redo, undo } from "../state/session.ts";
import { shortcuts } from "../state/settings.ts";
import { beginSetup, draft } from "../state/setup.ts";
import { dialog } from "./Dialog.tsx";

export function newGame(): void {
  if (mode.value === "own") beginSetup();
  else dialog.value = "new";
}

const inPlay = (run: () => void) => () => mode.value === "play" && run();

export const SHORTCUTS = [
  { key: "d", does: "draw", run: draw },
  { key: "u", does: "undo", run: undo },
  { key: "r", does: "redo", run: redo },
  { key: "a", does: "advice", run: advise },
  { key: "h", does: "hint", run: inPlay(hint) },
  { key: "w", does: "can I win?", run: inPlay(judge) },
  { key: "p", does: "play the suggested move", run: playSuggested },
  { key: "n", does: "new game", run: newGame },
];

/** Whether a key is meant for the game, and not for a dialog or a field. */
export function isForPage({ target, altKey }: KeyboardEvent): boolean {
  const fields = "dialog, select, textarea, input:not([type=checkbox])";
  return !altKey && !(target instanceof Element && target.closest(fields));
}

function stopEverything(): void {
  pause();
  stopSearch();
  letGo();
  dismiss();
  notice.value = null;
}

function actionOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (key === "Escape") return stopEverything;
  if (draft.value) return undefined;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[letter];
  // While a card is asked for, the other letters are for its name.
  if (!shortcuts.value || (question.value && letter !== "u")) return undefined;
  return SHORTCUTS.find((shortcut) => shortcut.key === letter)?.run;
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    const action = isForPage(event) && !event.defaultPrevented && actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
