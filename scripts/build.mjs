// Bundles the library and the command line. One file loads much faster than a tree of modules.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { index: "src/index.ts", cli: "src/cli/main.ts", worker: "src/cli/worker.ts" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20",
  packages: "external",
  define: { VERSION: JSON.stringify(version) },
  logLevel: "warning",
});
chmodSync(`${outdir}/cli.js`, 0o755);
