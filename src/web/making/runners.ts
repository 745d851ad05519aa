import type { Remote } from "comlink";
import { Engine } from "../engine.ts";
import type { WorkerApi } from "../worker.ts";
import { racersOn } from "./device.ts";
import type { Runner } from "./race.ts";

export const RACERS = racersOn({
  cores: navigator.hardwareConcurrency || 1,
  gigabytes: (navigator as { deviceMemory?: number }).deviceMemory,
  isHandheld: matchMedia("(pointer: coarse)").matches,
});

/** One worker is kept warm between searches. The others give their memory back. */
let spare: Engine | undefined;

/** Starts a search in a worker of its own, with a new seed. */
export function startRunner<Result>(search: (api: Remote<WorkerApi>, seed: string) => Promise<Result>): Runner<Result> {
  const engine = spare ?? new Engine();
  spare = undefined;
  const controller = new AbortController();
  const seed = `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  const result = engine
    .run(controller.signal, (api) => search(api, seed))
    .finally(() => {
      if (spare || controller.signal.aborted) engine.close();
      else spare = engine;
    });
  return { result, stop: () => controller.abort() };
}
