import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";

const textOf = (...paths) => paths.map((path) => readFileSync(path, "utf8")).join("\n\n");
const manual = textOf("docs/programming.md", "docs/rules-in-code.md");

/** Types are gone at run time, so they are read from the source. */
function typesIn(source) {
  const declared = [...source.matchAll(/^export (?:interface|type) (\w+)/gm)].map(([, name]) => name);
  const passedOn = [...source.matchAll(/^export (type )?\{([^}]*)\}/gm)].flatMap(([, areAllTypes, list]) =>
    list
      .split(",")
      .filter((item) => areAllTypes || /^\s*type /.test(item))
      .flatMap((item) => item.match(/(\w+)\s*$/)?.[1] ?? []),
  );
  return [...declared, ...passedOn];
}

const exported = [...Object.keys(library), ...typesIn(textOf("src/index.ts", "src/authoring.ts"))];

/** A name counts only as `name` or `name(…)`, in the first column of a table that is headed "export". */
function documentedIn(text) {
  const cells = [...text.matchAll(/^\| export \|.*\n((?:\|.*\n)+)/gm)].flatMap(([, rows]) => rows.match(/^\|[^|]*/gm));
  return cells
    .flatMap((cell) => cell.match(/`[^`]+`/g) ?? [])
    .flatMap((code) => code.match(/^`(\w+)(?:\(.*\))?`$/)?.[1] ?? []);
}

const lacking = (names, among) => names.filter((name) => !among.includes(name));

test("the manual lists every export, types too, and nothing else as one", () => {
  expect(exported).toEqual(expect.arrayContaining(["not", "Options", "Lit", "StepReport"]));
  expect(lacking(exported, documentedIn(manual))).toEqual([]);
  expect(lacking(documentedIn(manual), exported)).toEqual([]);
});

test.each(["not", "key", "number", "rule", "count"])(
  "%s is missed without its entry, whatever else names it",
  (name) => {
    const decoys = [
      `The word ${name}, or \`${name}\`, or \`${name}(shaded)\`.`,
      `\`\`\`yaml\n${name}: 1\nholds: ${name} shaded\n\`\`\``,
      `| key | holds |\n| --- | --- |\n| \`${name}\` | a key of a file |`,
      `| export | gives |\n| --- | --- |\n| ${name}, \`model.${name}(lit)\`, \`solve(${name})\` | \`${name}\` |\n`,
    ];
    const without = manual.replace(new RegExp(`\`${name}(\\([^\`]*\\))?\``, "g"), "");
    expect(lacking(exported, documentedIn([without, ...decoys].join("\n\n")))).toEqual([name]);
  },
);
