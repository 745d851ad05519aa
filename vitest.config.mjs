import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { yamlForVite } from "./scripts/yaml-modules.mjs";
import { SLOW_FILES, SLOW_TESTS } from "./test/tiers.ts";

const pathOf = (file) => `test/${file}.test.ts`;

/** By `--mode`. Without one, both tiers run. */
const TIERS = {
  quick: { exclude: SLOW_FILES.map(pathOf) },
  slow: { include: [...SLOW_FILES, ...Object.keys(SLOW_TESTS)].map(pathOf) },
};

export default defineConfig(({ mode }) => ({
  plugins: [yamlForVite],
  resolve: { alias: { gridwright: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    ...(TIERS[mode] && { ...TIERS[mode], runner: "test/support/tier-runner.ts", env: { TIER: mode } }),
    setupFiles: ["test/support/setup.ts"],
    // Every core has a worker, so none is left to help with the garbage, of which brute force makes much.
    execArgv: ["--single-threaded-gc", "--min-semi-space-size=64", "--max-semi-space-size=64"],
    // The limit only catches a hang. Speed is the benchmark's business.
    testTimeout: 300_000,
    // By default one core is left idle, which on two doubles the wait.
    maxWorkers: "100%",
    // No test changes a module, and a worker that goes on to the next file keeps its compiled code.
    isolate: false,
  },
}));
