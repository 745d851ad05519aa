import { type ReadonlySignal, signal } from "@preact/signals";

export interface Part<Module> {
  /** Undefined until it has come, or has failed to. */
  readonly state: ReadonlySignal<Module | Error | undefined>;
  load(): Promise<Module>;
  /** Like `load`, for those who read `state`. */
  preload(): Promise<unknown>;
}

/** Scripts that are fetched only when they are wanted. */
export function onDemand<Module>(fetchModule: () => Promise<Module>): Part<Module> {
  const state = signal<Module | Error | undefined>(undefined);
  const load = async (): Promise<Module> => {
    const module = await fetchModule().catch(
      () => new Error("A part of the site could not be loaded. Reload the page to try again: your work is saved."),
    );
    state.value = module;
    if (module instanceof Error) throw module;
    return module;
  };
  return { state, load, preload: () => load().catch(() => undefined) };
}
