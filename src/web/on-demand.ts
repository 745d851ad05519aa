import { signal } from "@preact/signals";

type SecondPart = typeof import("./second-part.ts");

/** Undefined until it has come, or has failed to. */
export const secondPart = signal<SecondPart | Error | undefined>(undefined);

export async function onDemand(): Promise<SecondPart> {
  const part = await import("./second-part.ts").catch(
    () => new Error("A part of the site could not be loaded. Reload the page to try again: your work is saved."),
  );
  secondPart.value = part;
  if (part instanceof Error) throw part;
  return part;
}
