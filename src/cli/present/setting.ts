import { type Picture, pictureOf } from "../../draw/picture.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { groupsOfClues, inRanges } from "../../setting/clue-groups.ts";
import type { TriedClue } from "../../setting/fitting.ts";
import { cluesMayMend, hasPlaces } from "../../setting/more-clues.ts";
import type { Outlook } from "../../setting/outlook.ts";
import { nameOfSite, placeOfSite } from "../../setting/site.ts";
import { presentClash } from "./reasoning.ts";
import { draw, IF_UNFINISHED, type Presentation } from "./results.ts";
import { type Screen, wrapped } from "./screen.ts";

const AS_IT_STANDS = {
  unique: "it has exactly one solution",
  multiple: "it has more than one solution",
  none: "it has no solution yet",
  timeout: "it was not solved in the time allowed",
};

export function presentOutlook(puzzle: Puzzle, outlook: Outlook, screen: Screen): Presentation {
  const { verdict, forced, isComplete, clash, asItStands } = outlook;
  if (verdict === "none") {
    const body = clash ? presentClash(puzzle, clash, screen).body : [draw(screen, [pictureOf(puzzle)])];
    return { headline: "no solution, whatever clues are added", body };
  }
  const titled = (title: string, picture: Picture) => ({ ...picture, title });
  const follows = pictureOf(puzzle, forced);
  if (verdict === "unique") {
    const solution = titled("Its solution", pictureOf(puzzle, asItStands.solutions[0]));
    const body = [draw(screen, [solution]), draw(screen, [titled("Whatever clues are added", follows)], true)];
    return { headline: "unique as it stands", body };
  }
  const state = `${hasPlaces(puzzle) ? "With no clue at any *" : "As it stands"}, ${AS_IT_STANDS[asItStands.verdict]}.`;
  return {
    headline: `${isComplete ? "no clash so far" : "out of time"}; this much follows, whatever clues are added`,
    body: [draw(screen, [follows], true), wrapped(state, 0, screen)],
  };
}

export function presentClues(
  puzzle: Puzzle,
  site: number,
  tried: readonly TriedClue[],
  isTakenAsFinished: boolean,
  screen: Screen,
): Presentation {
  const lines = groupsOfClues(tried).map(({ heading, clues }) =>
    wrapped(`${heading}: ${inRanges(clues).join(", ")}`, 2, screen),
  );
  const fitting = tried.filter(({ fits }) => fits).length;
  return {
    headline: `${fitting} of ${tried.length} clues ${fitting === 1 ? "fits" : "fit"} at ${nameOfSite(puzzle, site)}`,
    body: [
      draw(screen, [pictureOf(puzzle, undefined, [{ at: placeOfSite(puzzle, site) }])]),
      ...lines,
      ...(fitting === 0 && isTakenAsFinished && cluesMayMend(puzzle.genre) ? [wrapped(IF_UNFINISHED, 0, screen)] : []),
    ],
  };
}
