import { describe, expect, test } from "vitest";
import { check, count, deduce, parse, solve } from "../../src/index.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";

const one = (file) => parse(JSON.stringify(file))[0];
const twoWays = { genre: "nurikabe", grid: "2 .\n. ." };

describe("verdicts", () => {
  test("an ambiguous puzzle comes with two different solutions", async () => {
    const { verdict, solution, other } = await solve(one(twoWays));
    expect(verdict).toBe("multiple");
    expect([solution.shading, other.shading].sort()).toEqual([". #\n. #\n", ". .\n# #\n"]);
  });

  test("count tells a full count from one that stopped", async () => {
    expect(await count(one(twoWays))).toEqual({ count: 2, complete: true });
    expect(await count(one(twoWays), { limit: 1 })).toEqual({ count: 1, complete: false });
  });

  test("deduce tells what is forced from what is open", async () => {
    expect(await deduce(one(twoWays))).toEqual({
      verdict: "multiple",
      forced: { shading: { yes: ["r2c2"], no: ["r1c1"] } },
      open: { shading: ["r1c2", "r2c1"] },
    });
  });

  test("progress is judged as wrong, unfinished or solved", async () => {
    const judge = (shading) => check(one({ ...twoWays, progress: { shading } }));
    expect(await judge({ yes: ["r2c2"] })).toEqual({ valid: false, complete: false, violations: [] });
    expect((await judge({ yes: ["r1c1"] })).violations[0]).toMatchObject({ rule: "one-clue", at: { cells: ["r1c1"] } });
    expect(await judge({ yes: ["r2c2", "r2c1"] })).toEqual({ valid: true, complete: true, violations: [] });
  });
});

describe("Almost-Unique Heteromino", () => {
  const genre = "almost-unique-heteromino";

  test("is unique only if the named symmetry makes all the solutions", async () => {
    const grid = ". . .\n. . .";
    const mirrored = await solve(one({ genre, grid, symmetry: "left-right" }));
    expect([mirrored.verdict, mirrored.images.length]).toEqual(["unique", 2]);
    expect((await solve(one({ genre, grid, symmetry: "half-turn" }))).verdict).toBe("multiple");
  });

  test("warns of a single solution", async () => {
    expect(await solve(one({ genre, grid: ". . ." }))).toMatchObject({
      verdict: "unique",
      warning: expect.stringMatching(/not almost-unique/),
    });
  });
});

test("Greener Grasses takes regions too large to list", async () => {
  // Two regions of 15 in a 5x6 grid, which must part the A from the B.
  const grid = "A . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . B";
  const { solution } = await solve(one({ genre: "greener-grasses", grid, "region-size": 15 }));
  const labels = solution.regions.trim().split(/\s+/);
  expect([labels[0], labels[29], labels.filter((label) => label === "1").length]).toEqual(["1", "2", 15]);
  expect(await solve(one({ genre: "greener-grasses", grid: grid.replace("B", "."), "region-size": 30 }))).toMatchObject(
    { verdict: "unique" },
  );
});

test("Fillomino assumes no bound on a region without a number", async () => {
  // One row: the compositions of 16 in which neighbouring parts differ (Carlitz compositions).
  expect(await count(one({ genre: "fillomino", grid: ". ".repeat(16) }), { limit: 5000 })).toEqual({
    count: 3542,
    complete: true,
  });
});

test("deduce tells what it knows before it ends", async () => {
  const heard = [];
  const { forced } = await deduce(one(twoWays), { onProgress: (known) => heard.push(known.forced.shading) });
  expect(heard[0].no).toEqual(["r1c1"]);
  for (const { yes } of heard) expect(forced.shading.yes).toEqual(expect.arrayContaining(yes));
});

describe("stopping", () => {
  test("running out of time is a verdict of its own", async () => {
    const options = { timeout: 0.05 };
    expect(await solve(one(HARD_PUZZLE), options)).toEqual({ verdict: "timeout" });
    expect(await count(one(HARD_PUZZLE), options)).toEqual({ count: 0, complete: false });
    expect(await deduce(one(HARD_PUZZLE), options)).toEqual({ verdict: "timeout" });
  });

  test("a signal stops a search that is under way", async () => {
    await expect(solve(one(HARD_PUZZLE), { timeout: 3600, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
  });

  test("a signal that has fired already rejects with its reason", async () => {
    await expect(solve(one(twoWays), { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  });
});
