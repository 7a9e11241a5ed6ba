// Small pieces of English.

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** An error as a sentence, less the place in a command line that the engine gives. */
export function complaint(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const place = /^(argument 1|--played|rules|the rule flags do not go together): /;
  return `${capital(message.replace(place, ""))}.`;
}
