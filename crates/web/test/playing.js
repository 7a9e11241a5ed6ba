// Playing a deal, with the solver at one's side.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { engine, SCREENS, spoken, withPage } from "./harness.js";

const SEVEN = "own=QC KC 3S 8C 9H 9C TS";
/** With one pass, drawing past every card throws deal 10 away. */
const THROWN = `deal=10&passes=1&moves=${Array(24).fill("draw")}`;

for (const screen of Object.keys(SCREENS)) {
  describe(`playing on a ${screen}`, () => {
    test("a whole game is won by taps and drags", () =>
      withPage(screen, "deal=7&draw=3", async (player) => {
        const { solution } = engine.ask("solve", 7, { draw: 3 });
        let view = engine.ask("view", 7, { draw: 3 });
        for (const [step, move] of solution.entries()) {
          const [card, , to] = move.split(/[:-]/);
          const onto = view.piles[to - 1]?.face_up.at(-1);
          if (!to) await player.tap("Stock");
          else if (to === "f") await player.tap(spoken(card));
          else await player.drag(spoken(card), onto ? spoken(onto) : `Pile ${to}`);
          const played = solution.slice(0, step + 1);
          assert.deepEqual(await player.played(), played);
          view = engine.ask("view", 7, { draw: 3, played });
          if (view.finish.length > 0) break;
        }
        await player.press("Finish the game");
        await player.sees("You won!");
        await player.inspect("won");
      }));

    test("no answer gives a hidden card away, but the reason for a loss", () =>
      withPage(
        screen,
        "deal=7&draw=3",
        async (player) => {
          const questions = {
            Hint: "keeps the win",
            "Can I win?": "can be won.",
            Advice: "without peeking",
          };
          const { unknown } = engine.ask("view", 7, { draw: 3 });
          for (const [question, reply] of Object.entries(questions)) {
            await player.press(question);
            await player.sees(reply);
            const named = await player.cardsGivenAway();
            assert.deepEqual(
              [named.length, named.filter((card) => unknown.includes(card))],
              [7, []],
            );
          }
          await player.inspect("advice");
          await player.press("Play it");
          assert.equal((await player.played()).length, 1);

          await player.page.goto(player.page.url().replace(/#.*/, "#deal=138"));
          await player.press("Can I win?");
          await player.sees("This deal cannot be won.");
          assert.equal((await player.cardsGivenAway()).length, 7);
          await player.press(/^Why/);
          await player.sees("block each other");
          const { cards } = engine.ask("analyze", 138).reason;
          assert.equal(await player.page.locator(".card.blocking").count(), cards.length);
          await player.inspect("why");
        },
        { colorScheme: "dark" },
      ));

    test("a new deal is of the grade, the number or the board that was asked for", () =>
      withPage(screen, "deal=1", async (player) => {
        const { page } = player;
        await player.press("New game");
        await page.getByLabel("Kind of deal").selectOption("hard");
        await player.press("Draw 3");
        await page.getByText("All the rules").click();
        await player.inspect("new");
        await player.press("Deal");
        await page.waitForURL(/draw=3/);
        assert.equal(engine.ask("grade", await player.linked("deal"), { draw: 3 }).grade, "hard");

        await player.press("New game");
        await player.press("By number");
        await page.getByLabel("Dealt as by").selectOption("greenfelt");
        await page.getByLabel("Number", { exact: true }).fill("0");
        await player.press("Deal");
        await player.sees("2147483646");
        await page.getByLabel("Number", { exact: true }).fill("815");
        await player.press("Deal");
        await player.sees("Deal greenfelt:815");

        const { text } = engine.ask("show", 5, { draw: 2, played: "draw", format: "board" });
        await player.press("New game");
        await player.press("Paste a board");
        await page.getByRole("textbox").fill(text);
        await player.press("Deal");
        await player.sees("Draw 2");
        assert.equal((await player.cardsGivenAway()).length, 9);
      }));
  });
}

describe("playing", () => {
  test("every numbering that the form offers is the engine's", () =>
    withPage("desktop", "deal=1", async (player) => {
      await player.press("New game");
      await player.press("By number");
      const offered = (label) =>
        player.page
          .getByLabel(label)
          .evaluate(({ options }) => [...options].map((o) => o.value).filter(Boolean));
      const numberings = await offered("Dealt as by");
      assert.ok(numberings.length > 5);
      for (const prefix of numberings) engine.ask("show", `${prefix}:1`);
    }));

  test("a program's rules fill the form, at the draw that was chosen", () =>
    withPage("desktop", "deal=1", async (player) => {
      await player.press("New game");
      await player.page.getByText("All the rules").click();
      await player.press("As in Aisleriot");
      await player.sees("(draw 1, 3 passes)");
      await player.press("Draw 3");
      await player.press("As in KPat");
      await player.page.getByLabel("Empty piles").selectOption("Take any card");
      await player.press("Deal");
      await player.page.waitForURL(/draw=3&worry_back=false&spaces=any/);
    }));

  test("the keyboard moves cards, and an illegal move is explained", () =>
    withPage("desktop", SEVEN, async (player) => {
      const { page } = player;
      const keys = async (...names) => {
        for (const name of names) await page.keyboard.press(name);
        return page.evaluate(() => document.activeElement.ariaLabel);
      };
      await player.drag("queen of clubs", "king of clubs");
      await player.sees("piles build down in alternating colours");

      await page.focus("#at-s-0");
      assert.equal(
        await keys("End", "ArrowLeft", "ArrowLeft"),
        "9 of hearts, pile 5, on 4 face-down cards",
      );
      await keys("Space");
      assert.match(await page.textContent("#narration"), /Picked up the 9 of hearts.*pile 7/);
      await keys("End", "Space");
      await player.sees("Which card is the top of pile 5?");
      assert.equal(await keys("a", "d"), "9 of hearts, pile 7");
      await keys("ArrowLeft", "ArrowLeft", "Enter");
      assert.deepEqual(await player.played(), ["9H:5-7", "AD:5-f"]);
      await keys("u", "u");
      assert.deepEqual(await player.played(), []);
      await keys("Control+y");
      assert.deepEqual(await player.played(), ["9H:5-7"]);
    }));

  test("a lost game goes back to its last winnable position, and the solution plays from there", () =>
    withPage("desktop", THROWN, async (player) => {
      const { lost_at } = engine.ask("analyze", 10, { passes: 1, played: "draw ".repeat(24) });
      await player.press("Can I win?");
      await player.press("Back to the last winnable position");
      await player.sees(`Step ${lost_at} lost the game`);
      assert.equal((await player.played()).length, lost_at - 1);

      await player.press("Watch the solution");
      await player.page.waitForURL(/moves=.*:/);
      await player.press("Pause");
      await player.press("Back to my position");
      assert.equal((await player.played()).length, lost_at - 1);
      await player.page.locator(".line button").last().click();
      await player.sees("You won!");
    }));

  test("a long search shows that it is busy, leaves the page alive, and can be stopped", () =>
    withPage("phone", "deal=7", async (player) => {
      // Under these rules an easy deal is one in many thousands.
      await player.press("New game");
      await player.page.getByLabel("Kind of deal").selectOption("easy");
      await player.page.getByText("All the rules").click();
      await player.page.getByLabel("Cards in a draw").fill("24");
      await player.page.getByLabel("Passes through the stock").fill("1");
      await player.press("Deal");
      await player.sees("deals tried");
      await player.inspect("busy");
      await player.press("Stop");
      await player.press("Can I win?");
      await player.sees("This game can be won.");
      assert.equal(await player.linked("deal"), "7");
    }));

  test("the options send safe cards home, warn of a loss, and show the hidden cards", () =>
    withPage("desktop", "deal=42", async (player) => {
      await player.press("Options");
      for (const option of ["Tell me as soon", "Send cards home", "Show the hidden"]) {
        await player.page.getByLabel(option).check();
      }
      await player.inspect("options");
      await player.press("Close");
      await player.sees("This deal cannot be won.");
      assert.equal((await player.cardsGivenAway()).length, 52);
      await player.tap("Stock");
      await player.page.waitForURL(/moves=draw,AC:2-f/);
    }));
});
