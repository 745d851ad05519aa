import { build } from "esbuild";
import { yamlForEsbuild } from "./yaml-modules.mjs";

await build({
  entryPoints: ["bench/main.ts"],
  outfile: "node_modules/.cache/bench.mjs",
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
  plugins: [yamlForEsbuild],
  logLevel: "warning",
});
