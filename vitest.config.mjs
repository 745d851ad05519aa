import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { yamlForVite } from "./scripts/yaml-modules.mjs";
import { LONGEST_FILES, SLOW_FILES, SLOW_TESTS } from "./test/tiers.ts";

const pathOf = (file) => `test/${file}.test.ts`;

/** By `--mode`. Without one, both tiers run. */
const TIERS = {
  quick: { exclude: SLOW_FILES.map(pathOf) },
  slow: { include: [...SLOW_FILES, ...Object.keys(SLOW_TESTS)].map(pathOf) },
};

/** A long file that started last would leave the other workers idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST_FILES.some((file) => moduleId.endsWith(pathOf(file))));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  plugins: [yamlForVite],
  resolve: { alias: { gridwright: fileURLToPath(new URL("src/index.ts", import.meta.url)) } },
  test: {
    include: ["test/**/*.test.ts"],
    ...(TIERS[mode] && { ...TIERS[mode], runner: "test/support/tier-runner.ts", env: { TIER: mode } }),
    sequence: { sequencer: LongestFirst },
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
