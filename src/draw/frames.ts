// A step as a row of pictures: what follows, and then each link of its what-if or each of its ways.

import type { Fact } from "../explain/premises.ts";
import type { ToldLink } from "../explain/tell/chain-words.ts";
import { placeOfFacts } from "../explain/tell/mark-words.ts";
import type { ToldStep } from "../explain/tell/teller.ts";
import type { ToldWay } from "../explain/tell/way-words.ts";
import type { Place } from "../grid/place.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Highlight } from "./picture.ts";

/** It is plain data, so a worker can send it. */
export interface Frame {
  readonly kind: "step" | "link" | "way";
  readonly text: string;
  /** Which link it is of how many, for each what-if that it lies in, from the outermost. */
  readonly trail: readonly (readonly [place: number, count: number])[];
  /** All that is shown as ghosts. */
  readonly marks: readonly Fact[];
  /** They are a way that is ruled out. */
  readonly isOut?: boolean;
  readonly look: Highlight;
  /** What has to be in view, if not all of `look` fits. */
  readonly target: Highlight;
}

/** A highlight on the one answer layer that some marks lie in, if it is one. */
export function onLayerOf({ genre }: Puzzle, facts: readonly Fact[], at: Place): Highlight {
  const layers = new Set(facts.map(({ layer }) => genre.answer[layer].name));
  return { at, layer: layers.size === 1 ? [...layers][0] : undefined };
}

/** A single way would only say the step again. */
export const waysToShow = ({ ways = [] }: ToldStep): readonly ToldWay[] => (ways.length > 1 ? ways : []);

export function framesOf(puzzle: Puzzle, step: ToldStep): Frame[] {
  const { text, at, conclusions, earlier, target, chain = [] } = step;
  const pointing = (place: Place, marks: readonly Fact[], news: readonly Fact[], isFault = false) => {
    const look = onLayerOf(puzzle, [...conclusions, ...earlier, ...marks], place);
    return {
      marks,
      look: isFault ? ({ ...look, emphasis: "error" } as const) : look,
      target: isFault || news.length === 0 ? look : onLayerOf(puzzle, news, placeOfFacts(puzzle, news)),
    };
  };
  // A link's own what-if comes before it, and its marks are gone by then.
  function* linkFrames(links: readonly ToldLink[], supposed: readonly Fact[], outer: Frame["trail"]): Generator<Frame> {
    let marks = supposed;
    for (const [i, link] of links.entries()) {
      const trail = [...outer, [i + 1, links.length] as const];
      yield* linkFrames(link.chain ?? [], marks, trail);
      marks = [...marks, ...link.marks];
      yield { kind: "link", text: link.text, trail, ...pointing(link.at, marks, link.marks, i === links.length - 1) };
    }
  }
  return [
    { kind: "step", text, trail: [], ...pointing(at, conclusions, [target]) },
    ...linkFrames(chain, [], []),
    ...waysToShow(step).map(
      (way): Frame => ({
        kind: "way",
        text: way.text,
        trail: [],
        isOut: way.isOut,
        ...pointing(way.at, way.marks, way.marks),
      }),
    ),
  ];
}
