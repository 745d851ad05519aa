// Installs the package as a user would, from a tarball and from a git URL, each in an empty folder, and uses it there.
// Both are made of the last commit, so that nothing uncommitted or left over from a build can help.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const SHIPPED =
  /^(dist\/|examples\/|puzzles\/|sample-(collection|contest)\/|schema\/|LICENSE$|README\.md$|CHANGELOG\.md$|package\.json$)/;
const NEVER_SHIPPED = /\.(test\.\w+|sqlite|password|log|tgz)$/;
const PUZZLE = "genre: nurikabe\ngrid: |\n  2 . .\n  . . .\n  3 . .\n";
const PROGRAM = `import { parse, solve, type Verdict } from "gridwright";
const [puzzle] = parse(${JSON.stringify(PUZZLE)});
// @ts-expect-error The types are real: a verdict is no number.
export const mistyped = (verdict: Verdict): number => verdict;
solve(puzzle).then(({ verdict }) => console.log(verdict satisfies Verdict));
`;

const checkout = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), "gridwright-install-"));
// `npm run` would otherwise pass on this checkout's settings.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle)/.test(name)));

/** @type {(cwd: string, command: string, ...args: string[]) => string} */
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
/** @param {string} name */
const tool = (name) => resolve("node_modules/.bin", name);

function packed() {
  const clone = join(scratch, "clone");
  run(scratch, "git", "clone", "--quiet", checkout, clone);
  /** @type {[{ filename: string, files: { path: string }[] }]} */
  const [{ filename, files }] = JSON.parse(run(clone, "npm", "pack", "--json", "--pack-destination", scratch));
  const strays = files.map(({ path }) => path).filter((path) => !SHIPPED.test(path) || NEVER_SHIPPED.test(path));
  assert.deepEqual(strays, [], "The tarball holds files that users do not need.");
  return join(scratch, filename);
}

/**
 * Starts a server, and gives what it answers at each path.
 * @param {string} folder
 * @param {string[]} args
 * @param {string[]} paths
 */
async function served(folder, args, paths) {
  const child = spawn(join(folder, "node_modules/.bin/gridwright"), [...args, "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  try {
    for await (const line of createInterface(child.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (address) return await Promise.all(paths.map(async (path) => (await fetch(address + path)).text()));
    }
    throw new Error(`gridwright ${args.join(" ")} printed no address.`);
  } finally {
    child.kill();
    await ended;
  }
}

/** @param {string} folder */
async function useCommand(folder) {
  /** @param {string[]} args */
  const gridwright = (...args) => run(folder, join(folder, "node_modules/.bin/gridwright"), ...args);
  /** @param {string} name */
  const start = (name) => readFileSync(join(folder, name), "latin1").slice(0, 5);

  writeFileSync(join(folder, "made.yaml"), gridwright("generate", "yajilin", "--size", "6x6", "--count", "2"));
  assert.equal(gridwright("solve", "made.yaml", "--json").match(/"verdict":"unique"/g)?.length, 2);
  gridwright("render", "made.yaml", "-o", "made.png");
  assert.match(start("made-1.png"), /PNG/);
  gridwright("booklet", "made.yaml", "-o", "made.pdf");
  assert.equal(start("made.pdf"), "%PDF-");

  gridwright("collection", "init", "mine");
  gridwright("booklet", "mine/collection.yaml", "--qr", "https://example.com/", "-o", "mine.pdf");
  assert.equal(start("mine.pdf"), "%PDF-");
  gridwright("site", "mine/collection.yaml", "-o", "site");
  assert.equal(start("site/index.html"), "<!doc");

  const plugin = ["--plugin", "node_modules/gridwright/examples/masyu.mjs"];
  const [page, puzzles, plugins] = await served(folder, [...plugin, "serve"], ["", "puzzles.json", "plugins.js"]);
  assert.match(page, /<title>Gridwright/);
  assert.ok(JSON.parse(puzzles).nurikabe.length > 0);
  assert.match(plugins, /Masyu/);

  const [contest, booklet] = await served(folder, ["contest", "demo"], ["api/contest", "booklets/instructions.pdf"]);
  assert.equal(JSON.parse(contest).puzzles.length, 25);
  assert.match(booklet, /^%PDF-/);
}

/** @param {string} folder */
function useLibrary(folder) {
  writeFileSync(join(folder, "use.ts"), PROGRAM);
  run(folder, tool("tsc"), "use.ts", "--strict", "--target", "es2022", "--module", "nodenext");
  assert.equal(run(folder, process.execPath, "use.js"), "unique\n");
  run(folder, tool("tsc"), "use.ts", "--strict", "--noEmit", "--module", "esnext", "--moduleResolution", "bundler");

  writeFileSync(join(folder, "index.html"), '<script type="module" src="./use.ts"></script>');
  const config = { build: { modulePreload: false, rolldownOptions: { output: { entryFileNames: "bundle.js" } } } };
  writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify(config)};`);
  run(folder, tool("vite"), "build");
  assert.doesNotMatch(readFileSync(join(folder, "dist/bundle.js"), "utf8"), /browser-external|["`]node:/);
  assert.equal(run(folder, process.execPath, "dist/bundle.js"), "unique\n");
}

try {
  const sources = { tarball: packed(), git: `git+${pathToFileURL(checkout)}` };
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(scratch, `from ${name}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
    await useCommand(folder);
    useLibrary(folder);
    console.log(`Installed from ${name}: the command and the library work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
