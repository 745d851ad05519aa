import { expect } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Premises } from "../../src/explain/premises.ts";
import { not } from "../../src/sat/literal.ts";
import { resolved } from "../../src/solve/session.ts";

const textsOf = ({ text, chain = [], ways = [] }) => [text, ...[...chain, ...ways].flatMap(textsOf)];

export function expectReadable(steps) {
  for (const text of steps.flatMap(textsOf)) {
    expect(text).toMatch(/^[^a-z].*\.$|^r\d.*\.$/);
    expect(text).not.toMatch(/undefined|NaN|cannot all hold|more places?\b|(and|or) \d+ more[.,]| {2}|\.\./);
    expect(text.split(" ").length, text).toBeLessThanOrEqual(50);
    const sentences = text.split(/(?<=\.) /);
    expect(new Set(sentences).size, text).toBe(sentences.length);
  }
}

/** Each step follows from its uses and earlier marks alone. */
export function expectSound(puzzle, steps) {
  const known = finish(resolved(puzzle, new Budget()));
  const premises = finish(Premises.of(known, new Budget(), { tagsLayers: true }));
  const litsOf = (facts) => facts.map((fact) => premises.litOf(fact));
  for (const { technique, uses, earlier, conclusions, target, chain, text } of steps) {
    expect(chain !== undefined, text).toBe(technique === "what-if");
    if (technique === "free-choice") continue;
    const stated = new Set(uses.map(({ enabled }) => enabled));
    const given = [...premises.switches.map((lit) => (stated.has(lit) ? lit : not(lit))), ...litsOf(earlier)];
    const expectClash = (lits, about) =>
      expect(premises.model.solver.solve({ assumptions: [...given, ...lits] }).status, about).toBe("unsat");
    for (const lit of litsOf(conclusions)) expectClash([not(lit)], text);
    if (!chain) continue;
    expect(chain[0].marks).toEqual([{ ...target, value: -target.value }]);
    expect(chain.at(-1).text).toMatch(/^But then/);
    // The supposition is false, so all follows from it. But a link must not take back what an earlier one has drawn.
    const drawn = new Set(litsOf(earlier));
    for (const lit of litsOf(chain.flatMap(({ marks }) => marks))) {
      expect(drawn.has(lit) || drawn.has(not(lit)), text).toBe(false);
      drawn.add(lit);
    }
  }
}
