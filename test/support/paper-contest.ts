import { readFileSync } from "node:fs";
import { parse, parseAllDocuments } from "yaml";
import { samplesText } from "./samples.ts";

/** One of a genre's shipped puzzles, as the contents of a file. */
export const shipped = (genre, index) => parseAllDocuments(readFileSync(`puzzles/${genre}.yaml`, "utf8"))[index].toJS();

/** The same for one of its samples, which do not change. */
export const sampleFile = (genre, index) => parseAllDocuments(samplesText(genre))[index].toJS();

/** A puzzle with a hidden `variant`. */
export const MYSTERY = parse(readFileSync("sample-contest/puzzles/mysterious-fillomino-1.yaml", "utf8"));

/** A contest file with one of each thing that booklets treat specially. */
export const contestText = (changes = {}) =>
  JSON.stringify({
    format: 1,
    title: "Winter Test",
    introduction: "Welcome to the test.",
    opens: "2027-11-06 09:00 +01:00",
    closes: "2027-11-09 09:00 +01:00",
    minutes: 95,
    ladder: [80, 0],
    bonus: 7,
    puzzles: [
      {
        points: 30,
        puzzle: { ...sampleFile("nurikabe", 1), key: ["c3", "r2"], author: "Zoë", source: "where-it-was-solved" },
      },
      { points: 50, puzzle: { ...sampleFile("heyawake", 1), meta: { note: "hush" } } },
      { points: 100, puzzle: MYSTERY },
      { points: 60, puzzle: { ...sampleFile("almost-unique-heteromino", 2), key: ["r2", "c3"] } },
      { points: 25, puzzle: { genre: "short-answer", question: "Count down from nine.", answer: 987654321 } },
      { points: 45, puzzle: { ...sampleFile("nurikabe", 2), key: ["r1", "r4"] } },
    ],
    genres: { nurikabe: { background: "A tale of islands.", practice: { puzzle: sampleFile("nurikabe", 3) } } },
    ...changes,
  });
