import { FALSE, type Lit, not, TRUE } from "../sat/literal.ts";
import type { Model } from "./model.ts";

/** A small number in unary: item i says that it is more than i. */
export type Unary = readonly Lit[];

const reaches = (value: Unary, least: number): Lit => (least <= 0 ? TRUE : (value[least - 1] ?? FALSE));

/** Defines the sum of two numbers. */
export function unarySum(model: Model, a: Unary, b: Unary): Unary {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  const sum = model.bools(a.length + b.length);
  for (let i = 0; i <= a.length; i++) {
    for (let j = 0; j <= b.length; j++) {
      model.solver.addClause([not(reaches(a, i)), not(reaches(b, j)), reaches(sum, i + j)]);
      model.solver.addClause([reaches(a, i + 1), reaches(b, j + 1), not(reaches(sum, i + j + 1))]);
    }
  }
  return sum;
}

/** Two numbers add up to `total`. */
export function addUpTo(model: Model, a: Unary, b: Unary, total: number): void {
  for (let i = 0; i <= a.length; i++) {
    model.clause([not(reaches(a, i)), not(reaches(b, total - i + 1))]);
    model.clause([reaches(a, i + 1), reaches(b, total - i)]);
  }
}
