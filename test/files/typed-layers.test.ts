import { describe, expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { InputError, parse, solve } from "../../src/index.ts";
import { rowsOf } from "../support/files.ts";
import { samples } from "../support/samples.ts";

// Every genre's samples, with their solutions, typed again in each of these ways.

const SIDES = ["top", "bottom", "left", "right"];
const TEXTS = ["id", "title", "author", "source", "question", "note", "meta"];
const blank = (token) => (token === "." ? "" : token);
const below = (lines, header = " |", indent = "  ") => `${header}\n${lines.map((line) => indent + line).join("\n")}`;
const joined = (rows, separator = " ") => rows.map((row) => row.join(separator));
const blanked = (rows) => rows.map((row) => row.map(blank));
const wide = (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
const short = (tokens) => tokens.every((token) => token.length === 1);
const emptyAs = (sign) => (token) => (token === "." ? sign : token);
const rightAligned = (rows) => rows.map((row, i) => row.map((token) => token.padStart(i === 0 ? 5 : 4)).join(" "));

/** `mayRefuse` is the message for the files that a habit makes ambiguous, as one that `needsDots` does a full grid. One that `isBare` shows YAML a star as an alias. */
const HABITS = {
  tabs: { layer: (rows) => below(joined(rows, "\t")), side: (row) => ` ${row.join("\t")}` },
  spreadsheet: { layer: (rows) => below(joined(blanked(rows), "\t")), side: (row) => ` ${row.map(blank).join("\t")}` },
  "spreadsheet, not indented": {
    layer: (rows) => below(joined(blanked(rows), "\t"), " |", ""),
    mayRefuse: /Indent with spaces|for a comment/,
  },
  commas: { layer: (rows) => below(joined(rows, ", ")), side: (row) => ` ${row.join(", ")}` },
  csv: { layer: (rows) => below(joined(blanked(rows), ",")), side: (row) => ` ${row.map(blank).join(",")}` },
  semicolons: { layer: (rows) => below(joined(blanked(rows), ";")) },
  "a comma after each cell": { layer: (rows) => below(joined(rows, ",").map((row) => `${row},`)), needsDots: true },
  "no spaces": {
    layer: (rows) => below(joined(rows, short(rows.flat()) ? "" : " ")),
    side: (row) => ` ${row.join(short(row) ? "" : " ")}`,
  },
  dashes: { token: emptyAs("-") },
  underscores: { token: emptyAs("_") },
  "full width": { token: wide, word: wide, layer: (rows) => below(joined(rows, "\u3000"), " |", "\u3000") },
  "non-breaking spaces": {
    file: (text) =>
      text.replace(/^(?!(?:question|title|author|source|id):|\s*note:).*/gm, (line) => line.replaceAll(" ", "\u00a0")),
  },
  arrows: { token: (token) => token.replace(/(?<=[\d?])[<>^v]$/, (way) => "←→↑↓"["<>^v".indexOf(way)]) },
  capitals: {
    token: (token) => token.toUpperCase(),
    word: (word) => word.toUpperCase(),
    key: (key) => key.toUpperCase(),
  },
  "small letters": { token: (token) => token.toLowerCase(), key: (key) => key.toLowerCase().replace("-", "_") },
  "a list of rows": {
    layer: (rows) => below(joined(rows), "", "  - "),
    mayRefuse: /for a comment|Put it in quotes/,
    isBare: true,
  },
  "a list of quoted rows": {
    layer: (rows) =>
      below(
        joined(rows).map((row) => (row.includes("\\") ? `'${row}'` : `"${row}"`)),
        "",
        "  - ",
      ),
    side: (row) => below(row, "", "  - "),
  },
  "lists of cells": {
    layer: (rows) =>
      below(
        rows.map((row) => `[${row.join(", ")}]`),
        "",
        "  - ",
      ),
    side: (row) => ` [${row.map(emptyAs("-")).join(", ")}]`,
    isBare: true,
  },
  "lists with nulls": {
    layer: (rows) => ` ${JSON.stringify(rows.map((row) => row.map((token) => blank(token) || null)))}`,
    side: (row) => below(row.map(emptyAs("-")), "", "  - "),
  },
  "blank lines": { file: (text) => text.replaceAll("\n", "\n\n") },
  "spaces at line ends": { file: (text) => text.replaceAll("\n", "  \n") },
  "old line ends": { file: (text) => text.replaceAll("\n", "\r") },
  "right-aligned": { layer: (rows) => below(rightAligned(rows)), needsDots: true },
  "tabs as indent": { file: (text) => text.replace(/^ +/gm, (spaces) => "\t".repeat(spaces.length / 2)) },
  "no indent": { layer: (rows) => below(joined(rows), " |", ""), mayRefuse: /for a comment/ },
  "no bar": {
    layer: (rows) => below(joined(rows), ""),
    side: (row) => below(row, ""),
    isBare: true,
    mayRefuse: /for a comment|Put a \|/,
  },
  "no bar, with dashes": {
    token: emptyAs("-"),
    layer: (rows) => below(joined(rows), ""),
    isBare: true,
    mayRefuse: /for a comment|Put a \|/,
  },
  "folded with >": { layer: (rows) => below(joined(rows), " >") },
  "no space after colons": { file: (text) => text.replace(/^([a-z-]+): (?!["[{])/gm, "$1:") },
  "lists without brackets": {
    list: (items) => ` ${items.join(items.some((item) => item.includes(" ")) ? "; " : ", ")}`,
  },
  "lists below a bar": { list: (items) => below(items) },
};

const same = (text) => text;

function typed(value, name, habit) {
  const { token = same, word = same, key = same } = habit;
  const { layer = (rows) => below(joined(rows)), side = (row) => ` ${row.join(" ")}` } = habit;
  const nested = (text) => text.replaceAll("\n", "\n  ");
  if (TEXTS.includes(name)) return ` ${JSON.stringify(value)}`;
  if (SIDES.includes(name)) return side(value.split(" ").map(token));
  if (typeof value !== "object")
    return `${value}`.includes("\n") ? layer(rowsOf(value).map((row) => row.map(token))) : ` ${word(`${value}`)}`;
  if (!Array.isArray(value))
    return nested(
      Object.entries(value)
        .map(([inner, held]) => `\n${key(inner)}:${typed(held, inner, habit)}`)
        .join(""),
    );
  if (name === "wrong") return ` ${JSON.stringify(value)}`;
  return habit.list?.(value) ?? nested(value.map((item) => `\n-${typed(item, name, habit)}`).join(""));
}

function fileText(file, habit) {
  const text = Object.entries(file).map(
    ([name, value]) => `${(habit.key ?? same)(name)}:${typed(value, name, habit)}\n`,
  );
  return (habit.file ?? same)(text.join(""));
}

const files = [];
for (const { id } of GENRES) {
  for (const puzzle of samples(id).slice(0, 3)) {
    const file = fileOf(puzzle);
    files.push({ ...file, solution: file.solution ?? (await solve(puzzle)).solution });
  }
}

describe.each(Object.entries(HABITS))("%s", (_, habit) => {
  test("gives the same puzzle in every genre", () => {
    let read = 0;
    for (const file of files) {
      const text = fileText(file, habit);
      try {
        expect(parse(text).map(fileOf), text).toEqual([file]);
        read++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        if (habit.isBare && file.solution.objects && /Alias.*A layer goes below "key: \|"/.test(error.message))
          continue;
        if (
          habit.needsDots &&
          !file.grid.includes(".") &&
          /could stand for empty cells|all filled, but for/.test(error.message)
        )
          continue;
        expect(error.message, text).toMatch(habit.mayRefuse ?? /^$/);
      }
    }
    expect(read).toBeGreaterThan(files.length / 3);
  });
});

test.each(["BLOCK_FOLDED", "QUOTE_DOUBLE", "QUOTE_SINGLE"])("a program's wrapped %s text is read", (style) => {
  const grid = `${"1 . ".repeat(25)}2\n`.repeat(3);
  const [puzzle] = parse(toYaml({ genre: "nurikabe", grid }, { defaultStringType: style, defaultKeyType: "PLAIN" }));
  expect(fileOf(puzzle).grid).toBe(grid);
});
