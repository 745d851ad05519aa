import { type Command, InvalidArgumentError, Option } from "commander";
import { KINDS, PAPERS, type Paper } from "../../print/kinds.ts";
import { DEFAULT_SECONDS } from "../../solve/defaults.ts";
import { withInputOptions } from "../input.ts";
import { collect, examples, knownGenres, positiveNumber } from "../options.ts";
import type { BookletRequest } from "./print.ts";

function paperName(text: string): Paper {
  const paper = PAPERS.find((name) => name === text.toLowerCase());
  if (paper) return paper;
  throw new InvalidArgumentError(`It must be ${PAPERS.join(" or ")}.`);
}

/** In ASCII, and without a fragment, where the puzzle goes. */
function playerAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href.split("#")[0];
  throw new InvalidArgumentError("It must be a whole web address, such as https://example.com/puzzles/.");
}

const USUAL = `
Without --kind, puzzle files give a collection. A contest gives its puzzle booklet as OUT.pdf, with
OUT-instructions.pdf and OUT-solutions.pdf beside it.`;

export function addBookletCommand(program: Command): void {
  const command = program
    .command("booklet")
    .description("print a contest, a collection or some puzzles as PDF")
    .argument("<file...>", "a contest or collection file, or puzzle files or links, or - for standard input")
    .requiredOption("-o, --output <file>", "a name that ends in .pdf");
  withInputOptions(command)
    .addOption(new Option("--kind <kind>", "which booklet").choices(KINDS))
    .option("--paper <size>", PAPERS.join(" or "), paperName, "a4")
    .option("--password <text>", "encrypt with AES-256 (a contest's puzzle booklet gets one by itself)")
    .option("--font <file>", "a .ttf, .otf or .ttc font for characters that ours lacks (may be repeated)", collect)
    .option("--title <text>", "the title on the first page")
    .option("--solutions", "for a collection file: put the solutions at the back")
    .option(
      "--qr <address>",
      "for a collection file: QR codes that open each puzzle in the player there",
      playerAddress,
    )
    .option("--timeout <seconds>", "the time allowed for solving each puzzle", positiveNumber, DEFAULT_SECONDS)
    .addHelpText("after", USUAL)
    .addHelpText(
      "after",
      examples(
        "gridwright booklet contest.yaml -o test.pdf",
        "gridwright booklet contest.yaml --kind instructions --paper letter -o instructions.pdf",
        "gridwright booklet collection.yaml --solutions --qr https://example.com/puzzles/ -o book.pdf",
        'gridwright booklet set/*.yaml --title "Winter Puzzles" -o winter.pdf',
        "gridwright booklet set/*.yaml --kind solutions -o answers.pdf",
      ),
    )
    .action(async (files: string[], request: BookletRequest) => {
      const genres = await knownGenres(program);
      const { printBooklets } = await import("./print.ts");
      process.exitCode = await printBooklets(files, request, genres);
    });
}
