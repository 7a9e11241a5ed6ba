// Builds the package into dist/: the WebAssembly module, its bindings, and the TypeScript.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

/**
 * Runs a program, and returns what it prints.
 * @param {string} program
 * @param {string[]} words
 * @param {string} [fix] what to do if it fails
 */
function run(program, words, fix) {
  try {
    return execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  } catch (error) {
    const { stdout, code } = /** @type {{ stdout?: string, code?: string }} */ (error);
    const fault = code === "ENOENT" ? "is not installed" : "failed";
    console.error(`${stdout ?? ""}error: ${program} ${fault}${fix ? `: ${fix}` : ""}`);
    process.exit(1);
  }
}

process.chdir(import.meta.dirname);
/** @type {{ target_directory: string, packages: { name: string, dependencies: { name: string, req: string }[] }[] }} */
const workspace = JSON.parse(
  run("cargo", ["metadata", "--no-deps", "--format-version=1"], "see https://rustup.rs"),
);
const bindgen = workspace.packages
  .flatMap((crate) => crate.dependencies)
  .find(({ name }) => name === "wasm-bindgen");
const install = `run \`cargo install --locked wasm-bindgen-cli@${bindgen?.req.slice(1)}\``;
run("wasm-bindgen", ["--version"], install);

// The advisor's network runs on vectors.
const simd = `--config=target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
run(
  "cargo",
  ["build", simd, "--locked", "--package=winnable-wasm", "--profile=wasm", `--target=${TARGET}`],
  `if the target is missing, run \`rustup target add ${TARGET}\``,
);
const module = join(workspace.target_directory, TARGET, "wasm", "winnable_wasm.wasm");
const flags = [
  "--target=web",
  "--omit-default-module-path",
  "--remove-name-section",
  "--out-name=winnable",
];
run("wasm-bindgen", [module, ...flags, "--out-dir=js/generated"], install);

rmSync("dist", { recursive: true, force: true });
run(process.execPath, ["node_modules/typescript/bin/tsc"]);
for (const name of ["winnable.js", "winnable_bg.wasm"]) {
  cpSync(join("js/generated", name), join("dist/generated", name));
}
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  cpSync(join("../..", name), join("dist", name));
}
