// Remarks that pass.

import { signal } from "@preact/signals";

/** Shown on the table until the next move. */
export const notice = signal<string | null>(null);

/** Only for a screen reader: what has just happened on the table. */
export const narration = signal("");
