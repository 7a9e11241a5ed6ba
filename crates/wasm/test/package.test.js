// The package as it is installed. DOCS names the pages whose examples are run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const dist = dirname(fileURLToPath(import.meta.resolve("winnable")));

test("all that a browser loads is under 660 kB, gzipped", (context) => {
  const loaded = readdirSync(dist, { recursive: true }).filter((name) => /\.(js|wasm)$/.test(name));
  const bytes = loaded.reduce(
    (all, name) => all + gzipSync(readFileSync(join(dist, name))).length,
    0,
  );
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 100_000 && bytes < 660_000, `${bytes} bytes`);
});

for (const page of [join(dist, "../README.md"), ...(process.env.DOCS?.split(delimiter) ?? [])]) {
  test(`the examples of ${page} run`, () => {
    const examples = [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    assert.ok(examples.length > 0);
    for (const [, input] of examples) {
      const options = { input, encoding: "utf8" };
      assert.match(execFileSync(process.execPath, ["--input-type=module"], options), /^winnable /);
    }
  });
}
