import type { Signal } from "@preact/signals";
import { copyLink } from "../state/navigation.ts";
import { jump, mode, stepsPlayed } from "../state/session.ts";
import * as settings from "../state/settings.ts";
import { Button } from "./Button.tsx";
import { closeDialog, Dialog } from "./Dialog.tsx";
import { SHORTCUTS } from "./keys.ts";

const SWITCHES: [setting: Signal<boolean>, words: string, only?: "play" | "own"][] = [
  [settings.watchVerdict, "Tell me as soon as the game is lost", "play"],
  [settings.sendHome, "Send cards home when nothing needs them", "play"],
  [settings.alwaysAdvise, "Give advice after every move", "own"],
  [settings.nameWholeDraw, "Ask for every card of a draw, not only the top one", "own"],
  [settings.oneTap, "One tap moves a card"],
  [settings.showTalon, "List the stock and the waste, as far as I have seen them"],
  [settings.peek, "Show the hidden cards of this deal", "play"],
  [settings.shortcuts, "Letter keys are shortcuts"],
];

export function Options() {
  const closing = (run: () => void) => () => {
    closeDialog();
    run();
  };
  return (
    <Dialog title="Options and help">
      <div class="row">
        <Button onPress={closing(copyLink)}>Copy a link to this game</Button>
        <Button isOff={stepsPlayed() === 0} onPress={closing(() => jump(0))}>
          Start this game again
        </Button>
      </div>
      {SWITCHES.filter(([, , only = mode.value]) => only === mode.value).map(([setting, words]) => (
        <label key={words} class="check">
          <input
            type="checkbox"
            checked={setting.value}
            onChange={({ currentTarget }) => {
              setting.value = currentTarget.checked;
            }}
          />
          {words}
        </label>
      ))}
      <h3>Moving cards</h3>
      <p>
        Drag a card, or tap it. If it could go to several places they are marked: tap one. On the
        table, the arrow keys go from card to card, Enter taps, and Space picks up and puts down.
      </p>
      <p class="keys">
        {SHORTCUTS.map(({ key, does }) => (
          <span key={key}>
            <kbd>{key.toUpperCase()}</kbd> {does}{" "}
          </span>
        ))}
      </p>
      <h3>Advice or a hint?</h3>
      <p>
        Advice knows only what you have seen, like a strong player at your shoulder, and may lose. A
        hint looks under the cards, so following the hints wins any game that can be won. Everything
        is worked out on this device, and nothing is sent anywhere.
      </p>
    </Dialog>
  );
}
