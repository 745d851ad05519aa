import { relative } from "node:path";
import { TestRunner } from "vitest";
import { quickTests, SLOW_TESTS } from "../tiers.ts";

const nameOf = (path) => relative("test", path).replaceAll("\\", "/").replace(".test.ts", "");
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task]);

/** Runs the tests of one tier in the files that have some of each. Vitest itself has one name pattern for all files. */
export default class TierRunner extends TestRunner {
  importFile(path, source) {
    const file = nameOf(path);
    const pattern = SLOW_TESTS[file] && (this.config.env.TIER === "quick" ? quickTests(file) : SLOW_TESTS[file]);
    this.config.testNamePattern = pattern;
    return super.importFile(path, source);
  }

  onCollected(files) {
    for (const file of files) {
      const pattern = SLOW_TESTS[nameOf(file.filepath)];
      const sides = new Set(
        testsIn(file).map(({ fullTestName }) => pattern?.test(fullTestName.replaceAll(" > ", " "))),
      );
      if (pattern && sides.size === 1) throw new Error(`test/tiers.ts no longer parts the tests of ${file.name}.`);
    }
  }
}
