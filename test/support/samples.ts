// Puzzles that stay as they are when the shipped ones are made again: three of each genre, and those that a test names.
import { readFileSync } from "node:fs";
import { parse } from "../../src/index.ts";

export const samplesText = (genre) => readFileSync(`test/samples/${genre}.yaml`, "utf8");

export const samples = (genre) => parse(samplesText(genre));

export const sample = (genre, title) => samples(genre).find(({ attached }) => attached.title === title);
