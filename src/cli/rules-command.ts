import { type Command, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { genreFileOf } from "../formats/genre-file.ts";
import { exampleFile } from "../formats/puzzle-file.ts";
import { yamlOf } from "../formats/write.ts";
import type { Genre } from "../puzzle/genre.ts";
import { genresNamed } from "./named-genres.ts";
import { examples, knownGenres, printLine } from "./options.ts";
import { presentRules, ruleSheet } from "./present/rule-sheet.ts";
import { standardOutput } from "./present/screen.ts";

interface RulesOptions {
  readonly json?: boolean;
  readonly example?: boolean;
  readonly source?: boolean;
}

function exampleOf(genre: Genre): string {
  const file = exampleFile(genre);
  if (file === undefined) throw new InputError(`${genre.name} has no example.`);
  return file;
}

export function addRulesCommand(program: Command): void {
  program
    .command("rules")
    .description("show a genre's rules, its file syntax and an example")
    .argument("<genre>", "a genre's id or name, a plug-in, or a puzzle's file or link")
    .option("--json", "print one JSON object for each genre")
    .option("--example", "print only the example, as a puzzle file")
    .addOption(new Option("--source", "print the genre file, as a start for your own").conflicts("example"))
    .addHelpText(
      "after",
      examples(
        "gridwright rules short-yajilin",
        "gridwright rules kurotto --example > puzzle.yaml",
        "gridwright rules nurikabe --source > my-genre.yaml",
      ),
    )
    .action(async (name: string, { json, example, source }: RulesOptions) => {
      const genres = await genresNamed(name, await knownGenres(program));
      if (example) process.stdout.write(genres.map(exampleOf).join("---\n"));
      else if (json) for (const genre of genres) printLine(JSON.stringify((source ? genreFileOf : ruleSheet)(genre)));
      else if (source) process.stdout.write(genres.map((genre) => yamlOf(genreFileOf(genre))).join("---\n"));
      else printLine(genres.map((genre) => presentRules(genre, standardOutput())).join("\n\n"));
    });
}
