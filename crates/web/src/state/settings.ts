// The player's choices.

import { signal } from "@preact/signals";
import type { Grade, Rules } from "winnable";
import { kept } from "./storage.ts";

export type Wanted = "any" | "winnable" | Grade;

export const wanted = kept<Wanted>("wanted", "winnable");
export const playRules = kept<Partial<Rules>>("play-rules", {});
export const ownRules = kept<Partial<Rules>>("own-rules", {});

export const oneTap = kept("one-tap", true);
export const sendHome = kept("send-home", false);
export const watchVerdict = kept("watch-verdict", false);
export const showTalon = kept("show-talon", false);
export const alwaysAdvise = kept("always-advise", true);
export const nameWholeDraw = kept("name-whole-draw", true);
export const shortcuts = kept("shortcuts", true);

/** Not kept, and turned off by a new game, so that no deal is spoilt by accident. */
export const peek = signal(false);
