import { InputError } from "../../base/errors.ts";
import { counted, printable } from "../../base/words.ts";
import { needsPlugin } from "../../formats/genre-file.ts";
import { collectionBook, solutionBook } from "../../print/collection/book.ts";
import { checkFonts } from "../../print/fonts.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { isLoopback } from "../../server/guards.ts";
import { loadCollection, provenOrStatus } from "../collection/load.ts";
import { warn } from "../complaints.ts";
import { printLine } from "../options.ts";
import { writeWhole } from "../output.ts";
import type { BookletRequest } from "./print.ts";

/** Writes the booklet of a collection file, and returns the exit status. */
export async function printCollection(
  path: string,
  request: BookletRequest,
  genres: readonly Genre[],
): Promise<number> {
  const { output, kind = "collection", paper, password, font: fonts = [], solutions, qr: player } = request;
  if (kind !== "collection" && kind !== "solutions")
    throw new InputError(
      `A collection has no booklet of the kind ${kind}. Leave --kind out, or give --kind solutions.`,
    );
  if (kind === "solutions" && player)
    throw new InputError("QR codes stand by the puzzles, so give --qr without --kind.");
  checkFonts(fonts);
  const { collection, picture } = await loadCollection(path, genres);
  const { proven, status } = await provenOrStatus(collection, request.timeout);
  if (!proven) return status;
  const titled = { ...proven, title: request.title?.trim() || proven.title };
  const options = { paper, password, fonts, picture, player, withSolutions: solutions };
  const { pdf, pages, warnings } = await (kind === "solutions" ? solutionBook : collectionBook)(titled, options);
  for (const warning of warnings) warn(warning);
  const puzzles = proven.chapters.flatMap((chapter) => chapter.puzzles);
  if (player && isLoopback(new URL(player).hostname))
    warn(`The QR codes lead to ${player}, which no phone or other computer can open.`);
  if (player && puzzles.some(({ puzzle }) => needsPlugin(puzzle.genre)))
    warn(`Some QR codes need your plug-in at ${player}. "gridwright site" puts it there.`);
  await writeWhole(output, pdf);
  const facts = [
    kind === "solutions" ? "solution booklet" : "collection",
    `${counted(puzzles.length, "puzzle")} proved`,
    counted(pages, "page"),
    ...(password ? ["encrypted"] : []),
  ];
  printLine(printable(`Wrote ${output}: ${facts.join(", ")}.`));
  if (kind === "collection" && !solutions) printLine("--solutions puts the solutions at the back.");
  return status;
}
