import { inkOf, mentions, printed, spoken } from "../cards.ts";

/** A sentence, with each card that it names in its colour. It is never read as markup. */
export function Text({ children }: { children: string }) {
  const parts = mentions(children).map((part) =>
    typeof part === "string" ? (
      part
    ) : (
      <span class={`name ${inkOf(part.card)}`} role="img" aria-label={spoken(part.card)}>
        {printed(part.card)}
      </span>
    ),
  );
  return <>{parts}</>;
}
