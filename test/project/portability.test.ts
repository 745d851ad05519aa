import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";

test("the library bundles for a browser, and solves with no more than a worker's globals", async () => {
  const { outputFiles } = await build({
    entryPoints: ["dist/index.js"],
    bundle: true,
    platform: "browser",
    globalName: "gridwright",
    write: false,
  });
  const worker = createContext({ performance, setTimeout });
  runInContext(outputFiles[0].text, worker);
  const report = await runInContext('gridwright.solve(gridwright.parse("genre: kurotto\\ngrid: 1 .")[0])', worker);
  expect(report).toEqual({ verdict: "unique", solution: { shading: ". #\n" } });
});
