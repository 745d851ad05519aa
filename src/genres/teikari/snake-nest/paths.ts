import { pairs } from "../../../base/lists.ts";
import type { Graph } from "../../../grid/graph.ts";
import { countOf } from "../../../model/counts.ts";
import type { Model } from "../../../model/model.ts";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.ts";

/**
 * Given that the lines are open paths without branches, `atLeast(vertex, length)` tells the number of vertices on a
 * vertex's path, for lengths up to `cap`. Counting them on either side of each edge lets the solver learn about half
 * a path, whatever its shape.
 */
export function pathLengths(
  model: Model,
  graph: Graph,
  drawn: readonly Lit[],
  atLeast: (vertex: number, length: number) => Lit,
  cap: number,
): void {
  /** By edge and end: there are at least 0, 1, 2... vertices on that side. */
  const arms = drawn.map((line) =>
    [0, 1].map(() => (model.isFalse(line) ? [] : [TRUE, line, ...model.bools(cap - 1)])),
  );
  const endAt = (vertex: number, edge: number): number => (graph.edges[edge][0] === vertex ? 0 : 1);
  for (let vertex = 0; vertex < graph.size; vertex++) {
    const edges = graph.edgesAt(vertex).filter((edge) => arms[edge][0].length > 0);
    for (const edge of edges) {
      const arm = arms[edge][endAt(vertex, edge)];
      const onward = edges.filter((other) => other !== edge).map((other) => arms[other][1 - endAt(vertex, other)]);
      for (let length = 1; length < cap; length++) {
        model.implies(arm[length + 1], arm[length]);
        model.clause([not(arm[length + 1]), ...onward.map((next) => next[length])]);
        for (const next of onward) model.clause([not(drawn[edge]), not(next[length]), arm[length + 1]]);
      }
    }
  }
  for (const [edge, [first, second]] of arms.entries()) {
    const vertex = graph.edges[edge][0];
    for (let i = 1; i < first.length - 1; i++) {
      for (let j = 1; i + j <= cap; j++) {
        model.clause([not(first[i]), not(second[j]), atLeast(vertex, i + j)]);
        if (i + j < cap) model.clause([not(drawn[edge]), first[i + 1], second[j + 1], not(atLeast(vertex, i + j + 1))]);
      }
    }
  }
}

/** Only the speed depends on it. */
const REACH = 2;

/**
 * Evens out gains and losses along open paths: each vertex gains one for each of its true literals and loses one,
 * and the surplus flows along the path, to be spent by its end. Amounts beyond REACH are not told apart, so this
 * refutes most paths that do not come out even, and never one that does.
 */
export class PathFlow {
  /** By edge: the flow from its first vertex to its second is at least 1 - REACH, and so on up to REACH. */
  private readonly levels: Lit[][];

  constructor(
    private readonly model: Model,
    private readonly graph: Graph,
    private readonly drawn: readonly Lit[],
  ) {
    this.levels = drawn.map((line) => {
      if (model.isFalse(line)) return [];
      const levels = model.bools(2 * REACH);
      for (let i = 1; i < levels.length; i++) model.solver.addClause([levels[i - 1]], levels[i]);
      model.solver.addClause([line, levels[REACH - 1]]);
      model.solver.addClause([line, not(levels[REACH])]);
      return levels;
    });
  }

  /** What leaves a vertex is what it gains, less one. Each edge that is not drawn may bring one gain. */
  balance(vertex: number, gains: readonly Lit[]): void {
    const { model, drawn } = this;
    const count = countOf(model, gains, 4);
    const edges = this.graph.edgesAt(vertex).filter((edge) => this.levels[edge].length > 0);
    const leaves = edges.map((edge) => this.leaving(vertex, edge));
    const atLeast = (side: number, amount: number): Lit => leaves[side][amount + REACH - 1];
    for (const [side, edge] of edges.entries()) {
      const goesOn = edges.filter((other) => other !== edge).map((other) => drawn[other]);
      for (let gained = 0; gained <= 4; gained++) {
        const [enough, amount] = [count.atLeast(gained), gained - 1];
        if (amount > REACH) continue;
        model.clause([not(drawn[edge]), ...goesOn, not(enough), atLeast(side, amount)]);
        model.clause([not(drawn[edge]), ...goesOn, enough, not(atLeast(side, amount))]);
      }
    }
    for (const [first, second] of pairs([...edges.keys()])) {
      const skips = not(model.and([drawn[edges[first]], drawn[edges[second]]]));
      for (let gained = 0; gained <= 2; gained++) {
        const [fewer, more] = [not(count.atLeast(gained)), gained === 2 ? FALSE : count.atLeast(gained + 1)];
        if (fewer === TRUE) break;
        for (let amount = 1 - REACH; amount <= REACH; amount++) {
          // The two flows add up to at least gained - 1 unless there are fewer gains, and to at most that unless more.
          const rest = gained - amount;
          if (rest <= -REACH) continue;
          const [one, other] = [atLeast(first, amount), atLeast(second, Math.min(rest, REACH))];
          model.clause([skips, fewer, one, other]);
          if (rest <= REACH) model.clause([skips, more, not(one), not(other)]);
        }
      }
    }
  }

  private leaving(vertex: number, edge: number): Lit[] {
    const levels = this.levels[edge];
    return this.graph.edges[edge][0] === vertex ? levels : levels.map(not).reverse();
  }
}
