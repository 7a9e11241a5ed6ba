// Serves the built page from a folder of a plain web server, and opens it in Chromium.
// Set CHROMIUM if the browser is not `chromium` on the PATH, and SHOTS to a folder for screenshots.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { load } from "winnable/sync";

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: {
    viewport: { width: 360, height: 680 },
    deviceScaleFactor: 2,
    isMobile: true,
    hasTouch: true,
  },
};
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FOLDERS = { cards: "../dist", package: "../../wasm/dist" };

/** It knows the hidden cards, and so stands in for the player's other screen. */
export const engine = await load();

const server = createServer((request, response) => {
  const [, folder, ...path] = new URL(request.url, "http://localhost").pathname.split("/");
  const file = join(import.meta.dirname, FOLDERS[folder] ?? "", path.join("/") || "index.html");
  if (!existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(readFileSync(file));
});
let browser;

before(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const onPath = process.env.PATH.split(delimiter).map((directory) => join(directory, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install chromium, or set CHROMIUM to the browser's path");
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.close();
});

/** Runs `use` on the page, and fails if that logs anything or asks another host for anything. */
export async function withPage(screen, link, use, settings = {}) {
  const options = { ...SCREENS[screen], reducedMotion: "reduce", ...settings };
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const origin = `http://127.0.0.1:${server.address().port}`;
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  context.on(
    "request",
    (request) => request.url().startsWith(origin) || faults.push(request.url()),
  );
  try {
    await page.goto(`${origin}/cards/#${link}`);
    await page.waitForSelector("#table");
    await use(new Player(page, screen));
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Uses the page by what it shows and says, with a mouse or a finger. */
class Player {
  constructor(page, screen) {
    Object.assign(this, { page, screen });
  }

  async pressAt(x, y) {
    await (this.screen === "phone" ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async press(name) {
    const button = this.page.getByRole("button", { name, exact: typeof name === "string" });
    await (this.screen === "phone" ? button.tap() : button.click());
  }

  /** The top edge of the card or the place whose label starts so: a covered card shows no more. */
  pointOf(label) {
    return this.page.evaluate((start) => {
      const handle = document.querySelector(`.handles [aria-label^="${start}" i]`);
      handle.scrollIntoView({ block: "nearest" });
      const { x, y, width } = handle.getBoundingClientRect();
      return [x + width / 2, y + 5];
    }, label);
  }

  async tap(label) {
    const [x, y] = await this.pointOf(label);
    // The second tap of a double one never moves the card that the first uncovered.
    const isNear = this.last && Math.hypot(x - this.last.x, y - this.last.y) < 30;
    if (isNear && label !== "Stock" && this.screen === "phone") await this.page.waitForTimeout(600);
    this.last = { x, y };
    await this.pressAt(x, y);
  }

  async drag(from, to) {
    const [[x, y], [endX, endY]] = [await this.pointOf(from), await this.pointOf(to)];
    const path = [0.5, 1].map((part) => ({ x: x + (endX - x) * part, y: y + (endY - y) * part }));
    if (this.screen === "phone") {
      this.devtools ??= await this.page.context().newCDPSession(this.page);
      const touch = (type, ...touchPoints) =>
        this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x, y });
      for (const point of path) await touch("touchMove", point);
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      for (const point of path) await this.page.mouse.move(point.x, point.y);
      await this.page.mouse.up();
    }
  }

  async pick(card) {
    await this.page.locator(`.pack [aria-label^="${spoken(card)}"]`).click();
  }

  async sees(text) {
    await this.page
      .locator("main, dialog")
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor();
  }

  /** A field of the address. */
  async linked(name) {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get(name);
  }

  async played() {
    return (await this.linked("moves"))?.split(",") ?? [];
  }

  /** Every card that the page draws or names, anywhere. */
  async cardsGivenAway() {
    const page = await this.page.innerHTML("#app");
    const pack = [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
    return pack.filter(
      (card) => page.includes(`face-${card}`) || page.toLowerCase().includes(spoken(card)),
    );
  }

  /** Checks that it fits the screen and passes axe's rules, and keeps a screenshot if asked. */
  async inspect(name) {
    const { page, screen } = this;
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${name}-${screen}.png`) });
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= SCREENS[screen].viewport.width, `${name} is ${width} wide`);
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run("#app", { resultTypes: ["violations"], preload: false }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
      [],
    );
  }
}

export function spoken([rank, suit]) {
  const ranks = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
  return `${ranks[rank] ?? rank} of ${{ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[suit]}`;
}
