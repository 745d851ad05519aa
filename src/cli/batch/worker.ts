import { genresOf } from "../../genres/index.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { loadCollections } from "../plugins.ts";
import { type Job, type JobResult, type Order, runJob } from "./job.ts";

let genres: Genre[] | undefined;

/** The entry of a thread in the pool. All its orders name the same plug-ins. */
export default async function work({ order, job }: { order: Order; job: Job }): Promise<JobResult> {
  genres ??= genresOf(await loadCollections(order.plugins));
  return runJob(order, job, genres);
}
