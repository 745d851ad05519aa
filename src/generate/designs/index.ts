import { ruleOf, shipped } from "../../genres/patterns.ts";
import type { Genre, Rule, TokenKind } from "../../puzzle/genre.ts";
import { ruleLike } from "../../rules/tuning.ts";
import type { Plan } from "../plan.ts";
import { areasRoundObjects, areasRoundPairs, areasRoundTetrominoes } from "./areas.ts";
import { areasRoundBranches } from "./branches.ts";
import { cagesWithSums } from "./cages.ts";
import { numberedCapes } from "./capes.ts";
import { crosswordOfSums } from "./crossword.ts";
import type { Design, Wish } from "./design.ts";
import { bridgedIslands } from "./islands.ts";
import { letteredRegions } from "./letters.ts";
import { partnersBesideObjects, pictureWithRuns, sumsInMargins } from "./margins.ts";
import { numberedRectangles, regionsBetweenNumbers } from "./regions.ts";
import { repeatedNumbers } from "./repeats.ts";

const DESIGNS = [
  areasRoundObjects,
  areasRoundPairs,
  areasRoundTetrominoes,
  areasRoundBranches,
  letteredRegions,
  cagesWithSums,
  crosswordOfSums,
  repeatedNumbers,
  numberedRectangles,
  regionsBetweenNumbers,
  bridgedIslands,
  partnersBesideObjects,
  pictureWithRuns,
  sumsInMargins,
  numberedCapes,
].map((design) => ({ design, patterns: design.needs.map((id) => ruleOf(design.home, id)) }));

const laidKinds = ({ home, lays = [] }: Design): TokenKind[] =>
  shipped(home).grid.filter(({ name = "" }) => lays.includes(name));

/** Whether the genre can hold what the design lays and draws. */
function hasRoomFor({ grid, keys = [], answer }: Genre, design: Design): boolean {
  const home = shipped(design.home);
  return (
    answer.length === 1 &&
    answer[0].kind === home.answer[0].kind &&
    laidKinds(design).every((kind) => grid.some(({ id, syntax }) => id === kind.id && syntax === kind.syntax)) &&
    (home.keys ?? []).every((key) =>
      keys.some((own) => own.keys[0] === key.keys[0] && own.editing?.kind === key.editing?.kind),
    )
  );
}

/** What a design changes in a plan, if the genre has the rules that one needs. */
export function designFor(genre: Genre, wish: Wish): Plan | undefined {
  for (const { design, patterns } of DESIGNS) {
    if (!hasRoomFor(genre, design) || (wish.symmetry && design.isLopsided)) continue;
    const needed = patterns.map((pattern) => ruleLike(genre, pattern));
    if (needed.includes(undefined)) continue;
    const isLate = (rule: Rule): boolean => design.late?.includes(design.needs[needed.indexOf(rule)]) === true;
    const laid = genre.grid.filter((kind) => laidKinds(design).some(({ id }) => id === kind.id));
    const unused = design.suffices?.(wish) ? shipped(design.home).grid.map(({ id }) => id) : ["?"];
    return {
      ...design.taste,
      design,
      difficulty: wish.difficulty,
      laid,
      seeds: [],
      readOff: genre.grid.filter((kind) => !laid.includes(kind) && !unused.includes(kind.id)),
      looseRules: genre.rules.filter((rule) => !isLate(rule)),
      drawnAs: undefined,
    };
  }
  return undefined;
}
