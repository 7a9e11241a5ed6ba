// Help with a game that is played elsewhere.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { engine, SCREENS, spoken, withPage } from "./harness.js";

const SEVEN = "QC KC 3S 8C 9H 9C TS";

/** The game as the page has it, from its address. */
async function viewOf(player) {
  return engine.ask("view", await player.linked("own"), { played: await player.played() });
}

/** Follows the advice in a deal that only the test can see, and names each card that turns up. */
export async function followAdvice(player, deal, turns) {
  for (let turn = 0; turn < turns; turn += 1) {
    const [view, played] = [await viewOf(player), await player.played()];
    const real = engine.ask("view", deal, { rules: view.rules, played });
    const next = player.page
      .locator(".pack, .won, .said.bad, .said .main")
      .filter({ visible: true })
      .first();
    const shown = await next.getAttribute("class");
    if (shown === "main") await next.click();
    else if (shown !== "pack") return;
    else {
      const { site } = view.waiting[0];
      await player.pick(real.piles[site - 1]?.face_up.at(-1) ?? real.waste.at(-site[1]));
    }
  }
}

for (const screen of Object.keys(SCREENS)) {
  describe(`my own game on a ${screen}`, () => {
    test("seven cards are picked, advice is followed, and cards are named as they turn up", () =>
      withPage(screen, "deal=1", async (player) => {
        const tops = engine.ask("view", 7).piles.map(({ face_up }) => face_up[0]);
        await player.press("My own game");
        await player.press("Draw 3");
        for (const card of tops.slice(0, 4)) await player.pick(card);
        await player.page.reload();
        await player.sees("face up in pile 5");
        await player.inspect("setup");
        for (const card of tops.slice(4)) await player.pick(card);
        await player.press("Start");

        await followAdvice(player, 7, 12);
        const [view, played] = [await viewOf(player), await player.played()];
        const real = engine.ask("view", 7, { draw: 3, played, reveal: true });
        assert.ok(played.length >= 3 && view.unknown.length <= 42);
        assert.ok(view.waste.every((card, at) => card === null || card === real.waste[at]));

        await player.press("Play a deal");
        await player.sees("Deal 1");
        await player.press("My own game");
        assert.deepEqual(await player.played(), played);
      }));
  });
}

describe("my own game", () => {
  test("mistakes are corrected, and the moves stand", () =>
    withPage(
      "phone",
      `own=${SEVEN}&draw=3`,
      async (player) => {
        await player.tap("8 of clubs");
        await player.inspect("naming");
        await player.pick("6H");
        await player.press("Correct a card");
        await player.tap("8 of clubs");
        await player.pick("8S");
        assert.deepEqual(await player.played(), ["8S:4-5"]);

        // The real 6♥ turns up, which shows that the first was misread.
        await player.tap("Stock");
        await player.pick("6H");
        await player.sees("Which card was that one really?");
        await player.pick("6D");
        await player.press("I can’t see it");
        await player.sees("without peeking");
        const { piles, waste } = await viewOf(player);
        assert.deepEqual([piles[3].face_up, waste], [["6D"], [null, null, "6H"]]);
      },
      { colorScheme: "dark" },
    ));

  test("a game in progress is set up, refused while it is wrong, and played to its end", () =>
    withPage("desktop", "own", async (player) => {
      const { page } = player;
      await page.getByLabel("I have made some moves").check();
      await page.keyboard.type("kcqs");
      for (let pile = 2; pile <= 7; pile += 1) {
        await player.press("Next place");
        for (let left = pile - 1; left > (pile === 2 ? 1 : 0); left -= 1)
          await player.press(/one less/);
      }
      await player.tap("clubs foundation");
      await page.keyboard.type("qckd10hjs");
      await player.press("Start");
      await player.sees("Pile 2 shows no card");
      await player.pick("KH");
      await player.inspect("editing");
      await player.press("Start");
      await page
        .locator(".notice")
        .getByText(/pile 1/i)
        .waitFor();

      await player.tap(spoken("QS"));
      await player.pick("QS");
      await player.press("Take back");
      await player.press("Start");
      await page.waitForURL(/own=/);
      await followAdvice(
        player,
        "1: KC / 2: (QS) KH / stock: JH KS QH / foundations: QC KD TH JS",
        40,
      );
      await player.sees("You won!");
    }));
});
