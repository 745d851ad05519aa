import type { Place } from "../../grid/place.ts";
import { firstViolation } from "../../puzzle/board.ts";
import { Tally } from "../../puzzle/marks.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import { type Lit, not } from "../../sat/literal.ts";
import { formsOf, hasForm } from "../roles.ts";
import { clauseOf, type Scene } from "./scene.ts";

export interface Breach {
  /** It follows "then". */
  readonly clause: string;
  readonly at: Place;
  /** The id of the rule, if it is not that of the use: the checkers may see another break first. */
  readonly rule?: string;
  /** The board does not show it, so that the clause cannot tell how it comes about. */
  readonly isVague?: boolean;
}

/** An author's sentence for a wrong board may only repeat the demand. */
const repeatsDemand = (fault: string): boolean => /\b(must|needs?|cannot)\b(?!.*, (but|and) )/.test(fault);

/** For a use that is one count: what it has come to, if that is wrong. */
function miscount(scene: Scene, use: Lit): string | undefined {
  const counts = formsOf(scene.use(use), "count").filter(({ when = [] }) => when.length === 0);
  for (const { lits, least, most } of counts) {
    const tally = scene.holding(
      [],
      (holds) => new Tally(lits.map((lit) => Number(holds(lit)) - Number(holds(not(lit))))),
    );
    if (tally.least <= most && tally.most >= least) continue;
    const values = new Set(scene.valuesOf(lits));
    if (values.size === 1 && most === 1)
      return `${scene.subject(use)} has ${tally.least > 1 ? "a second" : "no place left for its"} ${[...values][0]}`;
    if (counts.length === 1)
      return `${clauseOf(scene.message(use))}, but the count comes to ${tally.against(tally.least > most ? most : least)}`;
  }
  return undefined;
}

/** How the board of a scene breaks the first of some uses. */
export function sayBreach(scene: Scene, [use, ...others]: readonly Lit[]): Breach {
  if (use === undefined) return { clause: "these marks contradict each other", at: {} };
  const [own, subject] = [scene.use(use), scene.subject(use)];
  const detail = scene.detail(use, others, true);
  const found = detail ? undefined : scene.breach(use);
  const at = joinPlaces([scene.placeOf([use]), found?.at ?? {}]);
  if (detail) return { clause: clauseOf(detail), at };
  if (hasForm(own, "closes")) return { clause: "the loop closes too early", at };
  if (hasForm(own, "sides")) return { clause: "the loop enters a part of the grid once more than it leaves", at };
  if (scene.roles.isFilling(use)) return { clause: `no value is left for ${subject}`, at };
  const isDemand = !found || repeatsDemand(found.message);
  const clause =
    (isDemand && !hasForm(own, "passes") ? miscount(scene, use) : undefined) ?? (found && clauseOf(found.message));
  if (clause) return { clause, at };
  if (hasForm(own, "passes"))
    return { clause: `the line finds no way through ${subject.replace(/^the \S+ at /, "")}`, at };
  if (hasForm(own, "seam")) return { clause: `a border has a loose end at ${subject}`, at };
  if (hasForm(own, "choice", "runs")) return { clause: `no way is left for ${subject}`, at };
  const other = firstViolation(scene.puzzle, scene.board);
  if (other && !/does not hold/.test(other.message))
    return { clause: clauseOf(other.message), at: other.at, rule: other.rule };
  const { fault } = own.remark();
  if (fault && !repeatsDemand(fault)) return { clause: clauseOf(fault), at, isVague: true };
  const isClue = /^the \d/.test(subject);
  return {
    clause: isClue ? `no way is left for ${subject}` : `this cannot be kept: ${clauseOf(scene.message(use))}`,
    at,
    isVague: true,
  };
}
