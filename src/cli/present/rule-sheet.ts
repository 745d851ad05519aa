import { Budget, finish } from "../../base/budget.ts";
import { listed, printable } from "../../base/words.ts";
import { pictureOf } from "../../draw/picture.ts";
import { exampleFile, examplePuzzle } from "../../formats/puzzle-file.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { keySentence } from "../../puzzle/key-lines.ts";
import { solve } from "../../solve/solve.ts";
import { draw } from "./results.ts";
import { coloursOf, type Screen, wrapped } from "./screen.ts";

type Entry = readonly [term: string, text: string];

/** All that there is to say about a genre, as `rules --json` prints it. */
export interface RuleSheet {
  readonly id: string;
  readonly name: string;
  readonly inventor: string;
  readonly aliases: readonly string[];
  readonly rules: readonly { readonly id: string; readonly sentence: string }[];
  readonly note?: string;
  readonly readings: readonly string[];
  readonly tokens: Readonly<Record<string, string>>;
  readonly keys: Readonly<Record<string, string>>;
  readonly answer: Readonly<Record<string, string>>;
  /** How the answer key is read, if the genre has one. */
  readonly answerKey?: string;
  readonly example?: string;
}

export function ruleSheet(genre: Genre): RuleSheet {
  const { id, name, inventor, aliases = [], note, readings = [] } = genre;
  return {
    id,
    name,
    inventor,
    aliases,
    rules: genre.rules.map((rule) => ({ id: rule.id, sentence: rule.sentence })),
    note,
    readings,
    tokens: Object.fromEntries([
      ...(genre.gridless ? [] : [[".", "an empty cell"]]),
      ...genre.grid.map(({ syntax, meaning }): Entry => [syntax, meaning]),
    ]),
    keys: Object.fromEntries((genre.keys ?? []).map(({ keys, syntax }) => [keys.join(", "), syntax])),
    answer: Object.fromEntries(genre.answer.map((layer) => [layer.name, layer.syntax])),
    answerKey: keySentence(genre),
    example: exampleFile(genre),
  };
}

export function drawSolvedExample(genre: Genre, screen: Screen): string {
  const puzzle = examplePuzzle(genre);
  if (!puzzle) return "";
  const [solution] = finish(solve(puzzle, new Budget(60_000))).solutions;
  return draw(screen, [
    { ...pictureOf(puzzle), title: "Puzzle" },
    { ...pictureOf(puzzle, solution), title: "Solution" },
  ]);
}

function section(title: string, entries: readonly Entry[], screen: Screen): string[] {
  const width = Math.max(...entries.map(([term]) => term.length));
  const lines = entries.map(
    ([term, text]) => `  ${term.padEnd(width)}  ${wrapped(printable(text), width + 4, screen)}`,
  );
  return entries.length > 0 ? [[coloursOf(screen).bold(title), ...lines].join("\n")] : [];
}

export function presentRules(genre: Genre, screen: Screen): string {
  const { bold } = coloursOf(screen);
  const sheet = ruleSheet(genre);
  const aliases = sheet.aliases.length > 0 ? `, also called ${printable(listed(sheet.aliases, "or"))}` : "";
  return [
    `${bold(sheet.name)} (${sheet.id})${aliases}\nInventor: ${sheet.inventor}`,
    ...section(
      "Rules",
      sheet.rules.map(({ id, sentence }) => [id, sentence]),
      screen,
    ),
    ...(sheet.note ? [wrapped(sheet.note, 0, screen)] : []),
    ...section(
      "Readings, where the inventor's text leaves room",
      sheet.readings.map((reading) => ["-", reading]),
      screen,
    ),
    ...section(`Tokens of "grid"${genre.square ? ", which must be square" : ""}`, Object.entries(sheet.tokens), screen),
    ...section("Further keys", Object.entries(sheet.keys), screen),
    ...section('Layers of "solution"', Object.entries(sheet.answer), screen),
    ...(sheet.answerKey ? [`${bold("Answer key")}\n  ${wrapped(sheet.answerKey, 2, screen)}`] : []),
    ...(sheet.example ? [`${bold("Example")}\n${sheet.example.trimEnd()}`, drawSolvedExample(genre, screen)] : []),
  ].join("\n\n");
}
