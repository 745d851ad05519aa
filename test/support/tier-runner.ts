import { relative } from "node:path";
import { TestRunner } from "vitest";
import { allBut, SLOW_TESTS } from "../tiers.ts";

const slowTestsOf = (path) => SLOW_TESTS[relative("test", path).replaceAll("\\", "/").replace(".test.ts", "")];
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task]);

/** Runs one tier of each file that has tests of both. Vitest itself has only one name pattern for all files. */
export default class TierRunner extends TestRunner {
  async importFile(path, source) {
    const slow = slowTestsOf(path);
    this.config.testNamePattern = slow && this.config.env.TIER === "quick" ? allBut(slow) : slow;
    await super.importFile(path, source);
  }

  /** A renamed test must not leave a pattern behind that matches nothing. */
  onCollected(files) {
    for (const file of files.filter(({ filepath }) => slowTestsOf(filepath))) {
      const isSlow = ({ fullTestName }) => slowTestsOf(file.filepath).test(fullTestName.replaceAll(" > ", " "));
      if (new Set(testsIn(file).map(isSlow)).size === 1)
        throw new Error(`The pattern in test/tiers.ts leaves all the tests of ${file.name} in one tier.`);
    }
  }
}
