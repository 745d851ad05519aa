import { counted, listed } from "../../base/words.ts";
import { waysToShow } from "../../draw/frames.ts";
import { pictureOf } from "../../draw/picture.ts";
import type { Clash } from "../../explain/clash.ts";
import type { Hinted } from "../../explain/hint.ts";
import type { Explained, Rated } from "../../explain/path.ts";
import { boardWith } from "../../explain/premises.ts";
import { difficultyOf, heaviestOf } from "../../explain/rating.ts";
import { hintReport } from "../../explain/reports.ts";
import { TECHNIQUES } from "../../explain/techniques.ts";
import type { ToldLink } from "../../explain/tell/chain-words.ts";
import type { ToldStep } from "../../explain/tell/teller.ts";
import type { Spare, Tidied } from "../../generate/tidy.ts";
import type { Candidate } from "../../puzzle/genre.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Clue } from "../../puzzle/recipe.ts";
import { draw, HEADLINES, type Presentation } from "./results.ts";
import { coloursOf, type Screen, wrapped } from "./screen.ts";

const HINT_HEADLINES = {
  mistake: "a mistake",
  solved: "solved",
  ambiguous: "no hint",
  none: "no solution",
  timeout: "out of time",
};

const hiddenRule = (restriction: Candidate | undefined, screen: Screen): string[] =>
  restriction ? [wrapped(`The restriction is ${restriction.name}. ${restriction.sentence}`, 0, screen)] : [];

/** The links of a what-if. One that has a what-if of its own is followed by that, further in. */
const chainLines = (chain: readonly ToldLink[], indent: number, screen: Screen): string[] =>
  chain.flatMap(({ text, chain: own = [] }) => [item(text, indent, screen), ...chainLines(own, indent + 2, screen)]);

const item = (text: string, indent: number, screen: Screen): string =>
  `${" ".repeat(indent)}- ${wrapped(text, indent + 2, screen)}`;

/** What stands below a step's text, which starts at `indent`. */
function detailsOf(step: ToldStep, indent: number, screen: Screen): string[] {
  const { unsaid, chain = [] } = step;
  return [
    ...(unsaid ? [`${" ".repeat(indent)}${wrapped(`In full: ${unsaid}.`, indent, screen)}`] : []),
    ...chainLines(chain, indent + 2, screen),
    ...waysToShow(step).map(({ text }) => item(text, indent + 2, screen)),
  ];
}

export function presentClash(puzzle: Puzzle, { at, text }: Clash, screen: Screen): Presentation {
  return {
    headline: HEADLINES.none,
    body: [draw(screen, [pictureOf(puzzle, undefined, [{ at }])]), wrapped(text, 0, screen)],
  };
}

export function presentHinted(puzzle: Puzzle, hinted: Hinted, screen: Screen): Presentation {
  const words = [...hiddenRule(hinted.restriction, screen), wrapped(hintReport(puzzle, hinted).text, 0, screen)];
  if (hinted.status !== "step") {
    const highlights = hinted.status === "mistake" ? [hinted] : [];
    const picture = draw(screen, [pictureOf(puzzle, hinted.board, highlights)], true);
    return { headline: HINT_HEADLINES[hinted.status], body: [picture, ...words] };
  }
  const { board, step } = hinted;
  const pictures = [
    { ...pictureOf(puzzle, board, [step]), title: "Look here" },
    { ...pictureOf(puzzle, boardWith(puzzle, step.conclusions, board)), title: "With the step made" },
  ];
  const { technique, weight } = step;
  const reading = `About this technique: docs/techniques.md#${technique}, or the web app's page #/technique/${technique}`;
  return {
    headline: `next step (${difficultyOf(weight)}): ${TECHNIQUES[technique].name}`,
    body: [
      draw(screen, pictures, true),
      ...words,
      ...detailsOf(step, 0, screen),
      coloursOf(screen).dim(wrapped(reading, 0, screen)),
    ],
  };
}

export function presentExplained(
  puzzle: Puzzle,
  { verdict, steps, board, restriction }: Explained,
  screen: Screen,
): Presentation {
  const { bold } = coloursOf(screen);
  const width = `${steps.length}`.length;
  const lines = steps.flatMap((step, i) => {
    const level = difficultyOf(step.weight);
    const tag = `${TECHNIQUES[step.technique].name}${level === "easy" ? "" : `, ${level}`}`;
    const line = wrapped(`(${tag}) ${step.text}`, width + 2, screen);
    return [`${bold(`${i + 1}.`.padStart(width + 1))} ${line}`, ...detailsOf(step, width + 2, screen)];
  });
  const reach = verdict === "unique" ? "" : " as far as they go";
  return {
    headline: verdict === "none" ? HEADLINES.none : `${HEADLINES[verdict]}; ${counted(steps.length, "step")}${reach}`,
    body: [
      draw(screen, [pictureOf(puzzle)]),
      ...hiddenRule(restriction, screen),
      ...lines,
      ...(steps.length > 0 ? [draw(screen, [pictureOf(puzzle, board)], verdict !== "unique")] : []),
    ],
  };
}

export function presentRated({ verdict, rating, steps }: Rated): Presentation {
  if (!rating) return { headline: `no rating: ${HEADLINES[verdict]}`, body: [] };
  const level = difficultyOf(heaviestOf(steps));
  const hardest = steps.filter(({ weight }) => difficultyOf(weight) === level).length;
  return {
    headline: `${rating.difficulty}, effort ${rating.effort}`,
    body: [`${counted(steps.length, "step")}, ${hardest} of them ${level}. The hardest weighs ${heaviestOf(steps)}.`],
  };
}

export function presentTidied(
  puzzle: Puzzle,
  { verdict, complete, spare, suggestion, clash }: Tidied,
  screen: Screen,
): Presentation {
  if (clash) return presentClash(puzzle, clash, screen);
  const say = (text: string): string => wrapped(text, 2, screen);
  const placeOf = (clues: readonly Clue[]) => [{ at: joinPlaces(clues.map(({ at }) => at)) }];
  const late = complete ? [] : ["Time ran out before the search was over."];
  if (spare) {
    const names = (some: readonly Spare[]): string =>
      listed(some.map(({ clue, becomes }) => (becomes ? `${clue.name} (leave ${becomes})` : clue.name)));
    const [together, alone] = [true, false].map((wanted) => spare.filter((each) => each.together === wanted));
    const body = [draw(screen, [pictureOf(puzzle, undefined, placeOf(spare.map(({ clue }) => clue)))])];
    if (together.length > 0)
      body.push(say(`${together.length > 1 ? "These can all go" : "This can go"}: ${names(together)}.`));
    if (alone.length > 0) body.push(say(`Instead, any one of these could go: ${names(alone)}.`));
    const finding =
      spare.length > 0
        ? `${counted(spare.length, "clue")} not needed`
        : complete
          ? "every clue is needed"
          : "no spare clue found";
    return { headline: `unique; ${finding}`, body: [...body, ...late] };
  }
  if (!suggestion) {
    const finding = verdict === "multiple" && complete ? ["No small change was found that makes it unique."] : late;
    return { headline: HEADLINES[verdict], body: [draw(screen, [pictureOf(puzzle)]), ...finding] };
  }
  const { add, remove, redraw, solution } = suggestion;
  const changes = [
    remove.length > 0 && `take out ${listed(remove.map(({ name }) => name))}`,
    redraw.length > 0 && `redraw ${listed(redraw)} as shown`,
    add.length > 0 && `add ${listed(add.map(({ name }) => name))}`,
  ];
  const pictures = [
    { ...pictureOf(suggestion.puzzle, undefined, placeOf([...add, ...remove])), title: "Suggestion" },
    { ...pictureOf(suggestion.puzzle, solution), title: "Its solution" },
  ];
  return {
    headline: HEADLINES.multiple,
    body: [draw(screen, pictures), say(`To make it unique, ${changes.filter(Boolean).join("; ")}.`)],
  };
}
