// These puzzles were counted and judged by a reference solver that shares no code with this one.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, count, parse, solve } from "../../src/index.ts";

const puzzlesIn = (folder, name) => parse(readFileSync(`test/oracle/${folder}/${name}`, "utf8"));

test.each(readdirSync("test/oracle/counted"))("counted/%s has the stated counts and verdicts", async (name) => {
  for (const puzzle of puzzlesIn("counted", name)) {
    const { id, meta } = puzzle.attached;
    expect(await count(puzzle), id).toEqual({ count: meta.solutions, complete: true });
    // Solutions that are images of each other make one orbit.
    const verdict = ["none", "unique", "multiple"][Math.min(2, meta.orbits ?? meta.solutions)];
    expect((await solve(puzzle)).verdict, id).toBe(verdict);
  }
});

test.each(readdirSync("test/oracle/wrong"))("wrong/%s breaks the stated rules", async (name) => {
  for (const puzzle of puzzlesIn("wrong", name)) {
    const { id, meta } = puzzle.attached;
    const { valid, violations } = await check(puzzle);
    expect([valid, violations.map(({ rule }) => rule)], id).toEqual([false, expect.arrayContaining([meta.breaks])]);
  }
});
