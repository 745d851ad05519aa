import { constants, getPriority, setPriority } from "node:os";
import type { ProvenContest, ProvenPuzzle } from "../../contest/contest.ts";
import { genresOf } from "../../genres/index.ts";
import { fieldOf } from "../../notation/data.ts";
import { contestBooklet } from "../../print/booklets.ts";
import type { Paper } from "../../print/kinds.ts";
import type { Answer } from "../../puzzle/board.ts";
import { readAnswer } from "../../puzzle/read.ts";
import type { ContestBooklet } from "../../server/booklet-routes.ts";
import { type ContestSources, loadContest } from "../contest/files.ts";
import { loadCollections } from "../plugins.ts";

/** A contest as the server read and proved it, whatever has become of its files since. */
export interface PrintOrder {
  readonly path: string;
  readonly sources: ContestSources;
  readonly answers: readonly (Pick<ProvenPuzzle, "keys" | "restriction"> & { readonly solution: Answer })[];
  readonly plugins: readonly string[];
  readonly fonts: readonly string[];
  readonly password: string;
}

export interface Printed {
  readonly pdf: Uint8Array;
  readonly warnings: readonly string[];
}

interface PrintJob {
  readonly order: PrintOrder;
  readonly kind: ContestBooklet;
  readonly paper: Paper;
}

// Entries come first. Only on Linux has a thread a priority of its own, and it may not raise that.
if (process.platform === "linux") setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

async function contestOf({ path, sources, answers, plugins }: PrintOrder): Promise<ProvenContest> {
  const contest = loadContest(path, genresOf(await loadCollections(plugins)), sources);
  const puzzles = contest.puzzles.map((item, i) => {
    return { ...item, ...answers[i], solution: readAnswer(item.puzzle, fieldOf(answers[i].solution)) };
  });
  return { ...contest, puzzles };
}

let contest: ProvenContest | undefined;

/** The entry of the thread that prints a served contest's booklets. All its jobs have the same order. */
export default async function print({ order, kind, paper }: PrintJob): Promise<Printed> {
  contest ??= await contestOf(order);
  return contestBooklet(kind, contest, { paper, fonts: order.fonts, password: order.password });
}
