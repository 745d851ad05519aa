import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { listed } from "../../src/base/words.ts";
import { drawSolvedExample, ruleSheet } from "../../src/cli/present/rule-sheet.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { TECHNIQUE_IDS, techniquePage } from "../../src/draw/technique-page.ts";
import { grouped, listingsOf } from "../../src/genres/directory.ts";
import { COLLECTIONS, GENRES } from "../../src/genres/index.ts";
import * as library from "../../src/index.ts";
import { collectionSchema } from "../support/collection-schema.ts";
import { genreSchema } from "../support/genre-schema.ts";
import { contestSchema, puzzleSchema } from "../support/schemas.ts";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const textOf = (page) => readFileSync(page, "utf8");

/** As GitHub names them. */
const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)|<a id="(.*?)"/gm)].map(
    ([, title, id]) =>
      id ??
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
  );

const inCell = (text) => text.replace(/[|<]/g, "\\$&");
const table = (columns, rows) =>
  [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
const terms = (columns, entries) =>
  entries.length > 0 &&
  table(
    columns,
    entries.map(([term, text]) => [`\`${term}\``, inCell(text)]),
  );

function pageOf(genre) {
  const sheet = ruleSheet(genre);
  const parts = [
    `# ${sheet.name}`,
    `Genre \`${sheet.id}\`${sheet.aliases.length > 0 ? `, also called ${listed(sheet.aliases, "or")}` : ""}. Inventor: ${sheet.inventor}.`,
    "## Rules",
    terms(
      ["rule", "says"],
      sheet.rules.map(({ id, sentence }) => [id, sentence]),
    ),
    sheet.note,
    sheet.readings.length > 0 &&
      `## Readings\n\nThe inventor's text leaves room here. We chose:\n\n${sheet.readings.map((reading) => `- ${reading}`).join("\n")}`,
    "## In a file",
    terms([`token of ${genre.square ? "the square " : ""}\`grid\``, "means"], Object.entries(sheet.tokens)),
    terms(["key", "holds"], Object.entries(sheet.keys)),
    terms(["layer of `solution`", "holds"], Object.entries(sheet.answer)),
    `## Answer key\n\n${sheet.answerKey}`,
    "## Example",
    `\`\`\`yaml\n${sheet.example}\`\`\``,
    `\`\`\`text\n${drawSolvedExample(genre, { colour: false, columns: 100 })}\n\`\`\``,
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

// `npm run docs` writes these pages again.
test.each(GENRES)("the page of $id is what its definition says", async (genre) => {
  await expect(pageOf(genre)).toMatchFileSnapshot(`../../docs/genres/${genre.id}.md`);
});

test("the list of genres is whole", async () => {
  const linkTo = ({ id, name }) => `[${name}](${id}.md)`;
  const kinds = grouped(listingsOf(COLLECTIONS)).map(({ title, items }) => {
    const rows = items.map((item) => [linkTo(item), `\`${item.id}\``, item.aliases.join(", "), item.inventor]);
    return `## ${title}\n\n${table(["genre", "id", "also called", "inventor"], rows)}\n`;
  });
  const booklets = COLLECTIONS.filter(({ isBooklet }) => isBooklet).map(
    ({ title, genres }) => `## ${title}\n\n${genres.map(linkTo).join(", ")}.\n`,
  );
  const intro =
    "# Genres\n\nThey are listed by kind of answer, and then by booklet. `npm run docs` makes these pages from the genres' definitions.\n";
  await expect([intro, ...kinds, ...booklets].join("\n")).toMatchFileSnapshot("../../docs/genres/README.md");
});

const pictureFile = (id, i) => `techniques/${id}-${i + 1}.svg`;

test.each(TECHNIQUE_IDS)("the pictures of the technique %s are current", async (id) => {
  for (const [i, { scene, caption }] of techniquePage(id).pictures.entries())
    await expect(svgOf(scene, caption)).toMatchFileSnapshot(`../../docs/${pictureFile(id, i)}`);
});

test("the page of techniques is what their files say, and no picture is left over", async () => {
  const all = TECHNIQUE_IDS.map((id) => ({ id, ...techniquePage(id) }));
  const sections = all.map(({ id, name, idea, about, puzzle, pictures }) =>
    [
      `<a id="${id}"></a>`,
      `## ${name}`,
      `**${idea}**`,
      ...about,
      pictures.map((_, i) => `![${name}, picture ${i + 1}](${pictureFile(id, i)})`).join(" "),
      `[${puzzle.genre.name}](genres/${puzzle.genre.id}.md): ${pictures.map(({ caption }) => caption).join(" ")}`,
    ].join("\n\n"),
  );
  const intro = [
    "# Techniques",
    "Every step of a [hint](explaining.md) names one of these. They go by the form of a rule, so they apply to your own genres too. In the pictures, the marks with a halo are the step's.",
    "`npm run docs` makes this page from `src/explain/pages`, which the web app shows too.",
    table(
      ["technique", "`technique` in JSON"],
      all.map(({ id, name }) => [`[${name}](#${id})`, `\`${id}\``]),
    ),
  ];
  await expect(`${[...intro, ...sections].join("\n\n")}\n`).toMatchFileSnapshot("../../docs/techniques.md");
  const wanted = all.flatMap(({ id, pictures }) => pictures.map((_, i) => pictureFile(id, i)));
  expect(readdirSync("docs/techniques").filter((name) => !wanted.includes(`techniques/${name}`))).toEqual([]);
});

test.each([
  ["puzzle", puzzleSchema],
  ["genre", genreSchema],
  ["contest", contestSchema],
  ["collection", collectionSchema],
])("the schema of a %s file is current", async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../schema/${name}.schema.json`);
});

test.each(pages.filter((page) => !page.includes("genres")))(
  "the links of %s lead somewhere, and its puzzles can be read",
  (page) => {
    const targets = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map((match) =>
      join(dirname(page), match[1]),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
    const sections = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)];
    const isLost = ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor);
    expect(sections.filter(isLost).map(([, file, anchor]) => `${file}#${anchor}`)).toEqual([]);
    for (const [, file] of textOf(page).matchAll(/```yaml\n(genre:[^`]*\ngrid:[^`]*)```/g))
      expect(library.parse(file, { drafts: page === "docs/drafts.md" })).toHaveLength(1);
  },
);

test("the README's genre gives a puzzle that is unique and explained, with nothing installed", async () => {
  const [, file, side, seed] = textOf("README.md").match(/```yaml\n([^`]*)```\s*```sh\n.*--size (\d+)x\2 --seed (\w+)/);
  const [genre] = library.parseGenres(file);
  const made = await library.generate(genre, { width: Number(side), height: Number(side), seed });
  const { verdict, steps } = await library.explain(library.parse(library.stringify(made))[0]);
  expect([genre.id, verdict]).toEqual(["hedges", "unique"]);
  expect(new Set(steps.flatMap(({ rules }) => rules))).toContain("near");
});
