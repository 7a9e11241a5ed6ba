import type { Card } from "winnable";
import { printed } from "../cards.ts";
import { correct, dismiss, type Question, reply } from "../state/naming.ts";
import { session, stepsPlayed, undo } from "../state/session.ts";
import { Button } from "./Button.tsx";
import { Picker } from "./Picker.tsx";

function promptOf(asked: Question): string {
  if (asked.kind === "name") return `Which card is ${asked.words}?`;
  if (asked.kind === "wrong") return "Which card did you enter by mistake?";
  const wrong = printed(asked.wrong);
  return asked.site
    ? `You named the ${wrong} before. Which card was that one really?`
    : `Which card should the ${wrong} be?`;
}

export function Naming({ asked }: { asked: Question }) {
  const isUnknown = (card: Card) => Boolean(session.value?.view.unknown.includes(card));
  const isWrong = asked.kind === "wrong";
  const isRequired = asked.kind === "name" && asked.required;
  return (
    <Picker
      prompt={promptOf(asked)}
      doubtOf={(card) => isUnknown(card) === isWrong && (isWrong ? "not entered" : "seen before")}
      onPick={(card) => (isWrong && isUnknown(card)) || reply(card)}
    >
      <div class="row">
        {asked.kind === "name" && stepsPlayed() > 0 && (
          <Button onPress={undo}>Undo the move</Button>
        )}
        {asked.kind === "meant" && <Button onPress={correct}>I don’t know</Button>}
        {!isRequired && (
          <Button onPress={dismiss}>{asked.kind === "name" ? "I can’t see it" : "Cancel"}</Button>
        )}
      </div>
    </Picker>
  );
}
