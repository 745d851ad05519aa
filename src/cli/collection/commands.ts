import type { Command } from "commander";
import { DEFAULT_SECONDS, USUAL_PORT } from "../../solve/defaults.ts";
import { examples, knownGenres, pluginPaths, portNumber, positiveNumber, printLine } from "../options.ts";
import type { SiteRequest } from "./site.ts";

export function addCollectionCommands(program: Command): void {
  program
    .command("collection")
    .description("start a collection, for `booklet` and `site`")
    .command("init")
    .description("copy the sample collection into a folder")
    .argument("<folder>", "it is made if it does not exist")
    .addHelpText("after", examples("gridwright collection init my-puzzles"))
    .action(async (folder: string) => {
      const { copyCollection } = await import("./sample.ts");
      const path = copyCollection(folder);
      printLine(`Wrote ${path}. "gridwright booklet" prints it, and "gridwright site" makes a site of it.`);
    });

  program
    .command("site")
    .description("write a collection as a static site to play, without solutions")
    .argument("<collection>", "a collection file")
    .requiredOption("-o, --output <folder>", "it is made if it does not exist. Files of your own in it are kept")
    .option("--preview", "then serve the folder on this computer, to look at it")
    .option("--port <n>", `for --preview (default: the first free one from ${USUAL_PORT})`, portNumber)
    .option("--timeout <seconds>", "the time allowed for proving each puzzle", positiveNumber, DEFAULT_SECONDS)
    .addHelpText("after", examples("gridwright site collection.yaml -o public --preview"))
    .action(async (path: string, request: SiteRequest) => {
      const genres = await knownGenres(program);
      const { writeSite } = await import("./site.ts");
      process.exitCode = await writeSite(path, request, genres, pluginPaths(program));
    });
}
