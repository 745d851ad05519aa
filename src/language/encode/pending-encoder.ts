import { FALSE, type Lit } from "../../sat/literal.ts";
import type { Lookup, Term } from "../term.ts";
import { isInDoubt } from "./doubt.ts";
import { Encoder } from "./encoder.ts";
import type { Value } from "./lists.ts";

/**
 * For a puzzle with clues to come. Whether a cell gets one, and of which kind, is a variable. A condition on anything
 * more, such as its number, may turn out either way.
 */
export class PendingEncoder extends Encoder {
  private readonly ofTokens = new Map<string, Lit>();

  override value(term: Term): Value {
    if (term.type !== "truth") return super.value(term);
    try {
      const cell = term.lookup?.ofKind && this.value(term.args[0]);
      const isPending = typeof cell === "number" && this.model.doubtful.has(cell);
      return isPending && term.lookup ? this.ofToken(term.lookup, cell) : super.value(term);
    } catch (error) {
      if (!isInDoubt(error)) throw error;
      return this.model.bool();
    }
  }

  private ofToken(lookup: Lookup, cell: number): Lit {
    const { model, gates } = this;
    const key = `${lookup.id} ${cell}`;
    const make = (): Lit => {
      const [surely, perhaps] = [true, undefined].map((holds) =>
        model.coming.at(cell, (kind) => lookup.ofKind?.(kind) === holds),
      );
      return perhaps === FALSE ? surely : gates.either(surely, gates.both(perhaps, model.bool()));
    };
    const lit = this.ofTokens.get(key) ?? make();
    this.ofTokens.set(key, lit);
    return lit;
  }
}
