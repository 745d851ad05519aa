import { OutOfBudget } from "../base/budget.ts";

/** Variable v is the literal 2v, and its negation is 2v + 1. Variable 0 is always true. */
export type Lit = number;

export const TRUE: Lit = 0;
export const FALSE: Lit = 1;

export const not = (lit: Lit): Lit => lit ^ 1;

/** A longer copy of a typed array. */
export function grown<Items extends Int8Array | Uint8Array | Int32Array | Float64Array>(
  items: Items,
  length: number,
): Items {
  let longer: Items;
  try {
    longer = new (items.constructor as new (length: number) => Items)(length);
  } catch {
    throw new OutOfBudget("memory");
  }
  longer.set(items);
  return longer;
}
