import { GENRES } from "../genres/index.ts";
import { type Job, type JobResult, type Order, runJob } from "./job.ts";

/** The entry of a thread in the pool. */
export default function work({ order, job }: { order: Order; job: Job }): Promise<JobResult> {
  return runJob(order, job, GENRES);
}
