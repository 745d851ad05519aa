import { join } from "node:path";
import { loadCollection } from "../../src/cli/collection/load.ts";
import { proveCollection } from "../../src/collection/prove.ts";
import { GENRES } from "../../src/genres/index.ts";
import { folderWith } from "./command.ts";

export const SAMPLE = "sample-collection/collection.yaml";

export const SOUND = { grid: "2 . .\n. . .\n3 . .\n" };
export const SOLUTION = { shading: ". . #\n# # #\n. . .\n" };
export const OTHER = { grid: "1 . 1\n. . .\n1 . 1\n" };

/** A collection of one genre, with changes to that genre's entry and to the file. */
export const collectionText = (entry = {}, changes = {}) =>
  JSON.stringify({
    title: "Mine",
    genres: [{ genre: "nurikabe", puzzles: [{ puzzle: SOUND }], ...entry }],
    ...changes,
  });

export const loaded = (text, files = {}) =>
  loadCollection(join(folderWith({ "c.yaml": text, ...files }), "c.yaml"), GENRES);

export const proved = async (text, files = {}) => proveCollection((await loaded(text, files)).collection, 60);
