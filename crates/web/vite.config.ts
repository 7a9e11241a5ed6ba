import { execFileSync } from "node:child_process";
import { defineConfig, type Plugin } from "vite";

/** Writes the faces of the cards into the page, from the code that draws them for `--html`. */
const deck: Plugin = {
  name: "deck",
  transformIndexHtml(page) {
    const words = ["run", "--quiet", "--locked", "--package=winnable-report", "--example=deck"];
    return page.replace("<!-- deck -->", execFileSync("cargo", words, { encoding: "utf8" }));
  },
};

export default defineConfig({
  // The files may be served from any folder.
  base: "./",
  plugins: [deck],
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, modulePreload: false },
});
