// Solves a puzzle of each genre, and saves the bytecode that this needed. It takes the built folder as its argument.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const outdir = process.argv[2];
const url = pathToFileURL(`${outdir}/cli.js`).href;
const { cachedProgram } = await import(new URL("./cached-program.js", url).href);

const examples = readdirSync("puzzles").map((name) => readFileSync(`puzzles/${name}`, "utf8").split("---\n")[0]);
writeFileSync(`${outdir}/warm-up.yaml`, examples.join("---\n"));
process.argv = [process.execPath, "gridwright", "solve", `${outdir}/warm-up.yaml`, "--jobs", "1"];

const program = cachedProgram(url);
const require = createRequire(url);
// Bytecode is only accepted under the flags that it was saved with, and the program has set none when it loads it.
program.run((/** @type {string} */ name) => (name === "node:v8" ? { setFlagsFromString() {} } : require(name)));
process.once("beforeExit", () => {
  program.saveBytecode();
  rmSync(`${outdir}/warm-up.yaml`);
});
