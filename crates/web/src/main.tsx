import { render } from "preact";
import { dealAtRandom } from "./state/dealer.ts";
import { loadEngine } from "./state/engine.ts";
import { followAddress, keepInStep } from "./state/navigation.ts";
import { notice } from "./state/notices.ts";
import { mode, session } from "./state/session.ts";
import { keepAnswersFresh } from "./state/upkeep.ts";
import { App } from "./ui/App.tsx";
import { listenForKeys } from "./ui/keys.ts";
import { complaint } from "./words.ts";

async function arrive(): Promise<void> {
  const fault = followAddress();
  if (mode.value === "play" && !session.value) await dealAtRandom();
  if (fault) notice.value = fault;
}

async function start(root: HTMLElement): Promise<void> {
  try {
    await loadEngine();
  } catch (error) {
    root.textContent = `${complaint(error)} Reload the page to try again.`;
    return;
  }
  void arrive();
  keepInStep();
  keepAnswersFresh();
  listenForKeys();
  addEventListener("popstate", arrive);
  root.replaceChildren();
  render(<App />, root);
}

void start(document.getElementById("app") ?? document.body);
