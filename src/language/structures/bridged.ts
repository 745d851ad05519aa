import { type BridgeLayer, firstBridge, spansOf } from "../../answers/bridges.ts";
import { listed } from "../../base/words.ts";
import { connected } from "../../model/connectivity.ts";
import { NO } from "../../puzzle/marks.ts";
import { FALSE, type Lit, TRUE } from "../../sat/literal.ts";
import type { Structure } from "../term.ts";

const MOST_NAMED = 7;

export const allBridged = (layer: BridgeLayer): Structure => ({
  id: "all bridged",
  *check({ grid }, board) {
    const { spans, marks } = board.get(layer);
    const groups = spans.groups(spans.isIsland, (span) => marks[firstBridge(span)] !== NO);
    // The largest passes for the network that was meant.
    for (const cells of groups.sort((a, b) => a.length - b.length).slice(0, -1)) {
      const own = cells.toSorted((a, b) => a - b).map((cell) => grid.name(cell));
      const names = own.length > MOST_NAMED ? `the ${own.length} islands from ${own[0]} on` : listed(own);
      yield { at: { cells }, message: `No bridge joins ${names} to the other islands.` };
    }
  },
  encode(puzzle, model) {
    // One more island could join any two.
    if (model.doubtful.size > 0 && !puzzle.pending) return;
    const [spans, lits] = [spansOf(puzzle), model.get(layer)];
    // A cell that may become an island belongs to the network if it does, or if a bridge gets there.
    const belongs = (cell: number): Lit =>
      puzzle.hasClue(cell)
        ? TRUE
        : model.or([model.coming.at(cell), ...spans.edgesAt(cell).map((span) => lits[firstBridge(span)])]);
    model.because(() => ({ at: {}, message: "No islands may be cut off from the others." }));
    connected(
      model,
      spans,
      puzzle.grid.points.map((cell) => (spans.isIsland(cell) ? belongs(cell) : FALSE)),
      spans.edges.map((_, span) => lits[firstBridge(span)]),
    );
  },
});
