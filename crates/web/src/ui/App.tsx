import { aloud } from "../cards.ts";
import { type Mode, titleOf } from "../game.ts";
import { rulesInWords } from "../rules.ts";
import { verdict } from "../state/answer.ts";
import { dealAtRandom } from "../state/dealer.ts";
import { question } from "../state/naming.ts";
import { resume } from "../state/navigation.ts";
import { narration } from "../state/notices.ts";
import { mode, redo, type Session, session, undo } from "../state/session.ts";
import { ownRules } from "../state/settings.ts";
import { draft } from "../state/setup.ts";
import { capital, counted } from "../words.ts";
import { Button } from "./Button.tsx";
import { Coach } from "./Coach.tsx";
import { dialog } from "./Dialog.tsx";
import { newGame } from "./keys.ts";
import { Naming } from "./Naming.tsx";
import { NewGame } from "./NewGame.tsx";
import { Options } from "./Options.tsx";
import { Setup } from "./Setup.tsx";
import { Steps } from "./Steps.tsx";
import { Table } from "./Table.tsx";

function Tab({ of, children }: { of: Mode; children: string }) {
  const onClick = () => {
    if (mode.value === of) return;
    resume(of);
    if (of === "play" && !session.value) void dealAtRandom();
  };
  return (
    <button type="button" aria-pressed={mode.value === of} onClick={onClick}>
      {children}
    </button>
  );
}

function Standing({ now: { game, view } }: { now: Session }) {
  const { rules, score, scoring, moves, pass } = view;
  const dollars = `${score < 0 ? "−" : ""}$${Math.abs(score)}`;
  const figures = [
    rules.passes !== null && `pass ${pass} of ${rules.passes}`,
    counted(moves, "move"),
    scoring === "vegas" ? dollars : counted(score, "point"),
  ];
  return (
    <>
      <h2>
        <bdi>{titleOf(game)}</bdi>
      </h2>
      <span class="faint rules-said">{capital(rulesInWords(rules))}</span>
      {verdict.value && <span class={`badge ${verdict.value}`}>{verdict.value}</span>}
      <span class="figures">{figures.filter(Boolean).join(" · ")}</span>
    </>
  );
}

function Tools() {
  const game = session.value?.game;
  return (
    <div class="row even tools">
      <Button onPress={newGame} title="(N)">
        New game
      </Button>
      <Button isOff={!game?.played.length} onPress={undo} title="(U)">
        Undo
      </Button>
      <Button isOff={!game?.ahead.length} onPress={redo} title="(R)">
        Redo
      </Button>
      <Button
        onPress={() => {
          dialog.value = "options";
        }}
      >
        Options
      </Button>
    </div>
  );
}

export function App() {
  const now = draft.value ? null : session.value;
  const asked = now && question.value;
  return (
    <>
      <header>
        <h1>winnable</h1>
        <nav class="choices" aria-label="What to do">
          <Tab of="play">Play a deal</Tab>
          <Tab of="own">My own game</Tab>
        </nav>
      </header>
      <main class="game">
        <section class="play" aria-label="The table">
          <div class="standing">
            {now && <Standing now={now} />}
            {draft.value && <h2>Set up what you see</h2>}
            {draft.value && (
              <span class="faint rules-said">{capital(rulesInWords(ownRules.value))}</span>
            )}
          </div>
          <Table />
          <p id="table-keys" class="unseen">
            The arrow keys go from card to card. Enter moves a card. Space picks it up and puts it
            down.
          </p>
          <p class="unseen" aria-live="polite" id="narration">
            {aloud(narration.value)}
          </p>
        </section>
        <div class="side">
          {draft.value && <Setup draft={draft.value} />}
          {asked && <Naming asked={asked} />}
          <div class="aids" hidden={Boolean(draft.value ?? asked)}>
            <Tools />
            <Coach />
          </div>
          {now && <Steps game={now.game} />}
        </div>
      </main>
      {dialog.value === "new" && <NewGame first="shuffle" />}
      {dialog.value === "paste" && <NewGame first="paste" />}
      {dialog.value === "options" && <Options />}
    </>
  );
}
