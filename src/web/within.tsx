import type { JSX } from "preact";
import type { Part } from "./on-demand.ts";

/** A page of a part, once that has come. */
export function within<Module>({ state: { value } }: Part<Module>, page: (module: Module) => JSX.Element): JSX.Element {
  if (value instanceof Error) throw value;
  return value ? page(value) : <progress aria-label="Loading" />;
}
