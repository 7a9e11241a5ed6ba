import { computed, signal } from "@preact/signals";
import type { Stack } from "winnable";
import { inkOf, printed, spoken } from "../cards.ts";
import { stockOf } from "../draft.ts";
import { type Board, layOut, PILES_TOP, PLACES, type Spot, slotOf } from "../layout.ts";
import { isFoundation, PILES, type Place, partsOf } from "../moves.ts";
import { answer } from "../state/answer.ts";
import { dealAtRandom } from "../state/dealer.ts";
import { look } from "../state/engine.ts";
import { held, movesOf, playAll } from "../state/hand.ts";
import { question } from "../state/naming.ts";
import { notice } from "../state/notices.ts";
import { isPlaying, mode, positionOf, session } from "../state/session.ts";
import { ownRules, peek, showTalon } from "../state/settings.ts";
import { beginSetup, draft } from "../state/setup.ts";
import { counted } from "../words.ts";
import { Button } from "./Button.tsx";
import { at, Cards, type Look } from "./Cards.tsx";
import { dragging } from "./drag.ts";
import { Handles } from "./Handles.tsx";
import { Text } from "./Text.tsx";

const EMPTY: Board = { piles: [], stock: [], waste: [], foundations: [] };

/** The style sheet says how many cards tall the table is on this screen. */
const readRows = () => Number(getComputedStyle(document.body).getPropertyValue("--height")) || 4.6;
const rows = signal(readRows());
addEventListener("resize", () => {
  rows.value = readRows();
});

/** The board, with just the hidden cards that the player has asked to see. */
const board = computed((): Board => {
  if (draft.value) return { ...draft.value, stock: stockOf(draft.value) };
  if (!session.value) return EMPTY;
  const { game, view } = session.value;
  const blocking: Stack = answer.value?.blocking ?? [];
  if (game.mode === "own") return view;
  const asked = peek.value || blocking.length > 0;
  const { piles, stock } = asked ? look(game.deal, { ...positionOf(game), reveal: true }) : view;
  const isShown = (card: Stack[number]) => peek.value || blocking.includes(card);
  return {
    ...view,
    piles: piles.map((pile) => ({
      ...pile,
      face_down: pile.face_down.map((card) => (isShown(card) ? card : null)),
    })),
    stock: stock.map((card, height) => (isShown(card) ? card : (view.stock[height] ?? null))),
  };
});

/** The marks, by card, or by a place and a depth in it. */
function marks(): Map<string, string> {
  const top = (place: Place) => `${place}/0`;
  const targets = (card: string) =>
    movesOf(card).map(({ to }) => [top(to), "good target"] as const);
  const [asked, suggested] = [question.value, answer.value?.plan?.[0]];
  const card = dragging.value?.spot.card ?? held.value?.card;
  if (draft.value) return new Map([[top(draft.value.place), "asked"]]);
  if (asked?.kind === "meant") return new Map([[asked.wrong, "bad"]]);
  if (asked?.kind === "name") {
    const [place = "", fromTop = "1"] = asked.site.split(/(?<=w)/);
    return new Map([[`${place}/${Number(fromTop) - 1}`, "asked"]]);
  }
  if (card) return new Map(targets(card));
  const move = suggested ? partsOf(suggested) : undefined;
  if (move) return new Map([[move.card, "good"]]).set(top(move.to), "good target");
  return new Map(suggested ? [[top("s"), "good"]] : []);
}

function Slot({ place, tone }: { place: Place; tone?: string }) {
  const isPile = PILES.includes(place);
  const canRedeal = session.value?.view.legal.some(({ move }) => !partsOf(move));
  return (
    <div
      class={isPile ? "slot pile" : "slot"}
      style={at(slotOf(place))}
      data-place={place}
      data-tone={tone}
    >
      <svg viewBox="-20 -28 40 56" aria-hidden="true">
        {isFoundation(place) && <use href={`#suit-${place.charAt(1)}`} />}
        {place === "s" && (
          <path
            class="sign"
            d={canRedeal ? "M9-4A10 10 0 1 0 9 5M10-11V-3H2" : "M-8-8L8 8M8-8L-8 8"}
          />
        )}
      </svg>
    </div>
  );
}

function Chips({ label, cards }: { label: string; cards: Stack }) {
  const blocking: Stack = answer.value?.blocking ?? [];
  const chip = (card: Stack[number]) => (
    <span
      class={`chip ${card ? inkOf(card) : ""} ${blocking.includes(card) ? "blocking" : ""}`}
      data-face={card ? "up" : "down"}
      role="img"
      aria-label={card ? spoken(card) : "unknown"}
    >
      {card && printed(card)}
    </span>
  );
  return (
    <>
      <dt>{label}</dt>
      <dd>{cards.toReversed().map(chip)}</dd>
    </>
  );
}

function Banner() {
  const view = draft.value ? undefined : session.value?.view;
  if (view?.won) {
    return (
      <div class="banner won">
        <strong>You won!</strong>
        <span>in {counted(view.moves, "move")}</span>
        <Button isMain onPress={mode.value === "own" ? beginSetup : dealAtRandom}>
          {mode.value === "own" ? "Set up another game" : "Next deal"}
        </Button>
      </div>
    );
  }
  if (!view?.finish.length || isPlaying.value || notice.value) return null;
  return (
    <div class="banner">
      <Button isMain onPress={() => playAll(view.finish)}>
        Finish the game
      </Button>
    </div>
  );
}

export function Table() {
  const { stock, waste } = board.value;
  const rules = draft.value ? ownRules.value : session.value?.view.rules;
  const spots = layOut(board.value, rules?.draw ?? 1, rows.value);
  const [marked, drag, blocking] = [marks(), dragging.value, answer.value?.blocking ?? []];
  const lifted = spots.find(({ card, isUp }) => isUp && card === held.value?.card);
  const isOn = (spot: Spot, base?: Spot) =>
    spot.place === base?.place && spot.height >= base.height;
  const lookOf = (spot: Spot): Look => ({
    offset: isOn(spot, drag?.spot) ? drag?.offset : undefined,
    isHeld: isOn(spot, lifted),
    isBlocking: spot.place !== "s" && blocking.includes(spot.card ?? ""),
    tone: marked.get(spot.card ?? "") ?? marked.get(`${spot.place}/${spot.depth}`),
  });
  const isEmpty = (place: Place) => !spots.some((spot) => spot.place === place);
  const isInTalon = (card: string) => stock.includes(card) || waste.includes(card);
  const hasTalon = showTalon.value || peek.value || blocking.some(isInTalon);

  return (
    <div class="felt">
      <div id="table" class="ready" style={{ "--piles-top": PILES_TOP }}>
        <div aria-hidden="true">
          {PLACES.map((place) => (
            <Slot
              key={place}
              place={place}
              tone={isEmpty(place) ? marked.get(`${place}/0`) : undefined}
            />
          ))}
          {stock.length > 0 && <span class="count">{stock.length}</span>}
        </div>
        <Cards spots={spots} lookOf={lookOf} />
        <Handles spots={spots} canDrag={!draft.value && !question.value} />
        <Banner />
        <p class="notice" role="status">
          {notice.value && <Text>{notice.value}</Text>}
        </p>
      </div>
      {hasTalon && !draft.value && (
        <dl class="talon">
          <Chips label="Stock, next card first" cards={stock} />
          <Chips label="Waste, top card first" cards={waste} />
        </dl>
      )}
    </div>
  );
}
