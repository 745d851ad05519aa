import { expect, test } from "vitest";
import { allowed } from "../../src/explain/thrift.ts";

test("an allowance is whole at first, and dwindles to its least", () => {
  const allowance = { most: 60, least: 10, halvedAt: 1000 };
  expect([0, 100, 1000, 1e9].map((work) => allowed(allowance, work))).toEqual([60, 60, 30, 10]);
});
