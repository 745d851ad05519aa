import { type Command, InvalidArgumentError } from "commander";
import { genresOf } from "../genres/index.ts";
import type { Genre } from "../puzzle/genre.ts";
import { loadCollections } from "./plugins.ts";

export function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

export function positiveInteger(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("It must be a whole number up to 65535.");
}

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const pluginPaths = (program: Command): string[] => program.opts<{ plugin?: string[] }>().plugin ?? [];
export const knownGenres = async (program: Command): Promise<Genre[]> =>
  genresOf(await loadCollections(pluginPaths(program)));

export const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
export const printLine = (text: string): void => void process.stdout.write(`${text}\n`);
