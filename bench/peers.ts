import { finishedPuzzles, type Settings } from "./cases.ts";
import { OUR_COMMAND, solveWith, type Timed } from "./commands.ts";
import { geometricMean, quantile, table } from "./figures.ts";

/** Solving and proving unique, cold and then warm in one process, beside a peer if there is one. */
export function measureSolving(settings: Settings, peer: string | undefined, mostCells: number): void {
  const limit = 1000 * settings.seconds;
  const timeOf = ({ ms = limit }: Timed): number => Math.min(limit, Math.max(0.01, ms));
  const peerColumns = peer ? ["peer, ms", "peer's time-outs", "cold ratio", "warm ratio", "worst warm ratio"] : [];
  const row = table("Finished puzzles (geometric means)", [
    "genre",
    "puzzles",
    "warm, ms",
    "slowest, ms",
    ...peerColumns,
  ]);
  const ratios: number[] = [];
  for (const genre of settings.genres) {
    const files = finishedPuzzles(settings, genre, mostCells);
    if (files.length === 0) continue;
    const ours = solveWith(OUR_COMMAND, [...files, ...files], settings.seconds, "--jobs 1").results;
    const [cold, warm] = [ours.slice(0, files.length).map(timeOf), ours.slice(files.length).map(timeOf)];
    const cells = [genre.id, `${files.length}`, geometricMean(warm), quantile([...cold, ...warm], 1)];
    if (peer) {
      const theirs = solveWith(peer, files, settings.seconds).results;
      for (const [i, { verdict }] of theirs.entries()) {
        if (verdict !== "timeout" && verdict !== ours[i].verdict)
          console.error(`${files[i].id}: ${ours[i].verdict}, but the peer says ${verdict}`);
      }
      const against = (times: readonly number[]): number[] => times.map((ms, i) => ms / timeOf(theirs[i]));
      ratios.push(geometricMean(against(warm)));
      cells.push(geometricMean(theirs.map(timeOf)), `${theirs.filter(({ verdict }) => verdict === "timeout").length}`);
      cells.push(geometricMean(against(cold)), geometricMean(against(warm)), quantile(against(warm), 1));
    }
    row(cells);
  }
  if (peer) row(["all", "", "", "", "", "", "", geometricMean(ratios), ""]);
}
