import type { Command } from "commander";
import { printable } from "../base/words.ts";
import { found, listingsOf } from "../genres/directory.ts";
import { examples, pluginPaths, printLine } from "./options.ts";
import { loadCollections } from "./plugins.ts";
import { presentGenres } from "./present/genre-list.ts";
import { standardOutput } from "./present/screen.ts";
import { NOT_SOUND } from "./status.ts";

export function addGenresCommand(program: Command): void {
  program
    .command("genres")
    .description("list the genres by kind of answer, or search them")
    .argument("[words...]", "part of a name, another name, an inventor, a kind of answer or a booklet")
    .option("--json", "print one JSON object a line")
    .addHelpText("after", examples("gridwright genres", "gridwright genres light up", "gridwright genres 25 years"))
    .action(async (words: string[], { json }: { json?: boolean }) => {
      const all = listingsOf(await loadCollections(pluginPaths(program)));
      const result = found(all, words.join(" "));
      if (result?.items.length === 0) {
        process.stderr.write(`${printable(result.title)}. "gridwright genres" lists them all.\n`);
        process.exitCode = NOT_SOUND;
      } else if (json) {
        for (const { collection, ...listing } of result?.items ?? all)
          printLine(JSON.stringify({ ...listing, collection: collection.title }));
      } else printLine(presentGenres(all, result, standardOutput()));
    });
}
