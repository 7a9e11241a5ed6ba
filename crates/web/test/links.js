// Links, reloads, and text from outside.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { engine, withPage } from "./harness.js";

/** A link of each version must open for ever. */
const VERSION_1 = "v=1&deal=solvitaire:1&draw=3&passes=2&worry_back=false&moves=AS:2-f,draw,draw";
const MARKUP = "<img src=x onerror=alert(1)>";

const go = (player, link) => player.page.goto(player.page.url().replace(/#.*/, "") + link);

describe("links", () => {
  test("a first visit gets a winnable deal", () =>
    withPage("phone", "", async (player) => {
      await player.page.waitForURL(/deal=/);
      const solved = engine.ask("solve", await player.linked("deal"), { solution: "none" });
      assert.equal(solved.verdict, "winnable");
    }));

  test("a link restores the game, and a reload, a later visit and Back lose nothing", () =>
    withPage("desktop", VERSION_1, async (player) => {
      const { page } = player;
      await player.sees("Draw 3, 2 passes, no worry-back");
      await player.sees("3 moves");
      assert.equal(new URL(page.url()).hash, `#${VERSION_1}`);

      await player.press("Undo");
      await page.reload();
      await player.press("Redo");
      await go(player, "");
      await player.sees("3 moves");

      await player.press("New game");
      await player.press("Deal");
      await player.sees("0 moves");
      await page.goBack();
      await player.sees("Deal solvitaire:1");
      assert.deepEqual(await player.played(), ["AS:2-f", "draw", "draw"]);
    }));

  test("a bad link says what is wrong, and leaves the last game", () =>
    withPage("phone", "deal=7", async (player) => {
      const links = {
        "deal=7&moves=KS:1-f": "is illegal",
        "deal=7&drow=3": '"drow" is not one of',
        "v=2&deal=8": "a later version",
        "deal=1-9": "more than one deal",
        "%E0%A4%A": "names no deal",
        [`deal=8&moves=${"d,".repeat(5001)}`]: "more than 5000 steps",
      };
      for (const [link, complaint] of Object.entries(links)) {
        await go(player, `#${link}`);
        await player.sees(complaint);
        assert.equal(await player.linked("deal"), "7");
      }
    }));

  test("text from a link or a paste stays text", () =>
    withPage("desktop", "deal=7", async (player) => {
      await go(player, `#deal=${MARKUP}`);
      await player.sees("<img");
      await player.press("New game");
      await player.press("Paste a board");
      await player.page.getByRole("textbox").fill(`${MARKUP}\t${engine.ask("show", 3).cards}`);
      await player.press("Deal");
      await player.page.reload();
      await player.sees(MARKUP);
      assert.equal(await player.page.locator("img").count(), 0);
    }));

  test("a browser runs the package as it is, with no bundler", () =>
    withPage("desktop", "deal=7", async ({ page }) => {
      const ask = async () => (await import("/package/index.js")).solve("7", { draw: 3 });
      assert.deepEqual(await page.evaluate(ask), engine.ask("solve", 7, { draw: 3 }));
    }));
});
