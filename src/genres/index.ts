import type { Genre } from "../puzzle/genre.ts";
import { abacusKurotto } from "./abacus-kurotto.ts";
import { all3Skyscrapers } from "./all-3-skyscrapers.ts";
import { almostUniqueHeteromino } from "./almost-unique-heteromino.ts";
import { antisignalLoop } from "./antisignal-loop.ts";
import { bricklayer } from "./bricklayer.ts";
import { bricklayerPlus } from "./bricklayer-plus.ts";
import { bunnyhop } from "./bunnyhop.ts";
import { cornerMeeting } from "./corner-meeting.ts";
import { fieldTrespass } from "./field-trespass.ts";
import { fillomino } from "./fillomino.ts";
import { futoshiki } from "./futoshiki.ts";
import { greenerGrasses } from "./greener-grasses.ts";
import { heteromino } from "./heteromino.ts";
import { heyawake } from "./heyawake.ts";
import { kurotto } from "./kurotto.ts";
import { limitedAlike } from "./limited-alike.ts";
import { linkedSignals } from "./linked-signals.ts";
import { litsalike } from "./litsalike.ts";
import { loopBattle } from "./loop-battle.ts";
import { maximalArchipelago } from "./maximal-archipelago.ts";
import { mysteriousFillomino } from "./mysterious-fillomino.ts";
import { noTouchNurikabe } from "./no-touch-nurikabe.ts";
import { nodeloop } from "./nodeloop.ts";
import { nurikabe } from "./nurikabe.ts";
import { plotTwist } from "./plot-twist.ts";
import { posetFutoshiki } from "./poset-futoshiki.ts";
import { shortAnswer } from "./short-answer.ts";
import { shortYajilin } from "./short-yajilin.ts";
import { signalLoop } from "./signal-loop.ts";
import { skyscrapers } from "./skyscrapers.ts";
import { slitherlink } from "./slitherlink.ts";
import { snakeNest } from "./snake-nest.ts";
import { surveyorsHeyawake } from "./surveyors-heyawake.ts";
import { tetrominoSlitherlink } from "./tetromino-slitherlink.ts";
import { triangleField } from "./triangle-field.ts";
import { unrectangles } from "./unrectangles.ts";
import { yajilin } from "./yajilin.ts";

export interface Collection {
  readonly title: string;
  readonly genres: readonly Genre[];
}

export const COLLECTIONS: readonly Collection[] = [
  {
    title: "Classics",
    genres: [
      slitherlink,
      yajilin,
      nurikabe,
      heyawake,
      kurotto,
      fillomino,
      skyscrapers,
      futoshiki,
      heteromino,
      signalLoop,
      antisignalLoop,
    ],
  },
  {
    title: 'From Ivan Koswara\'s test "25 Years"',
    genres: [
      surveyorsHeyawake,
      tetrominoSlitherlink,
      shortYajilin,
      linkedSignals,
      posetFutoshiki,
      maximalArchipelago,
      abacusKurotto,
      all3Skyscrapers,
      mysteriousFillomino,
      almostUniqueHeteromino,
      greenerGrasses,
      noTouchNurikabe,
      shortAnswer,
    ],
  },
  {
    title: "From Arvi Teikari's third booklet of paper puzzles",
    genres: [
      limitedAlike,
      fieldTrespass,
      litsalike,
      cornerMeeting,
      nodeloop,
      loopBattle,
      plotTwist,
      snakeNest,
      triangleField,
      bunnyhop,
      unrectangles,
      bricklayer,
      bricklayerPlus,
    ],
  },
];

export const genresOf = (collections: readonly Collection[]): Genre[] => collections.flatMap(({ genres }) => genres);

export const GENRES: readonly Genre[] = genresOf(COLLECTIONS);

/** The built-in genres and then a user's, which take the place of any with the same id. */
export function withOwn(own: readonly Collection[]): Collection[] {
  const taken = new Set(genresOf(own).map(({ id }) => id));
  const rest = COLLECTIONS.map(({ title, genres }) => ({ title, genres: genres.filter(({ id }) => !taken.has(id)) }));
  return [...rest, ...own].filter(({ genres }) => genres.length > 0);
}
