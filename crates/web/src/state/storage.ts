// What the browser keeps between visits. The page works without it, where it is blocked or full.

import { effect, type Signal, signal } from "@preact/signals";

const keyOf = (name: string) => `winnable.${name}`;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function keep(name: string, text: string): void {
  try {
    localStorage.setItem(keyOf(name), text);
  } catch {
    // The address still holds the game.
  }
}

/** A signal whose value is kept, as JSON with a version. */
export function kept<T>(name: string, initial: T): Signal<T> {
  const stored = signal(initial);
  try {
    const { version, value } = JSON.parse(recall(name) ?? "{}");
    if (version === 1) stored.value = value;
  } catch {
    // It is not ours.
  }
  effect(() => keep(name, JSON.stringify({ version: 1, value: stored.value })));
  return stored;
}
