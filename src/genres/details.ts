import type { Model } from "../model/model.ts";
import type { Lit } from "../sat/literal.ts";

export type Holds = (lit: Lit) => boolean;

/** Sentences for hints, by what is known to hold. Where one gives none, the usual words stand. */
export interface Details {
  demand?(holds: Holds): string | undefined;
  breach?(holds: Holds): string | undefined;
}

/** For the use of a rule at hand. */
export function noteDetails(model: Model, { demand, breach }: Details): void {
  model.note(() => ({ kind: "detail", say: (holds, isBroken) => (isBroken ? breach : demand)?.(holds) }));
}
