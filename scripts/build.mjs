// Bundles the library and the command line, with the packages that every run needs.
// One file loads much faster than a tree of modules.

import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { yamlForEsbuild } from "./yaml-modules.mjs";

const BUNDLED = ["@exodus/bytes", "commander", "fastest-levenshtein", "picocolors", "yaml"];

const outdir = process.argv[2] ?? "dist";
const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

/**
 * An ES module has no `require`, by which CommonJS packages ask for Node's own modules.
 * @type {import("esbuild").Plugin}
 */
const requireOfNode = {
  name: "require-of-node",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === "require-call" ? { path, namespace: "required" } : { path, external: true },
    );
    bundler.onLoad({ filter: /^/, namespace: "required" }, ({ path }) => ({
      contents: `import { createRequire } from "node:module";
        module.exports = createRequire(process.execPath)("${path}");`,
    }));
  },
};

/** @param {string} name */
function licenceOf(name) {
  const file = readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
}

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  format: "esm",
  target: "node20",
  platform: "neutral",
  mainFields: ["module", "main"],
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  define: { VERSION: JSON.stringify(version) },
  logLevel: "warning",
};

rmSync(outdir, { recursive: true, force: true });
await build({
  ...common,
  entryPoints: {
    index: "src/index.ts",
    main: "src/cli/main.ts",
    worker: "src/cli/batch/worker.ts",
    "booklet-worker": "src/cli/booklet/worker.ts",
  },
  outdir,
  splitting: true,
  // Node 20 has no compile cache, and parsing is most of the start.
  minify: true,
  plugins: [requireOfNode, yamlForEsbuild],
});
await build({ ...common, entryPoints: { cli: "src/cli/launch.ts" }, outdir, plugins: [requireOfNode] });
writeFileSync(`${outdir}/BUNDLED-LICENSES.txt`, BUNDLED.map(licenceOf).join("\n\n"));
chmodSync(`${outdir}/cli.js`, 0o755);
