import { fieldOf } from "../notation/data.ts";
import type { MappingField } from "../notation/field.ts";
import type { Genre, GenreSource } from "../puzzle/genre.ts";
import { aliasesIn, compile } from "../rules/compile/compile.ts";
import akari from "./classics/akari.yaml";
import antisignalLoop from "./classics/antisignal-loop.yaml";
import aqre from "./classics/aqre.yaml";
import araf from "./classics/araf.yaml";
import cave from "./classics/cave.yaml";
import countryRoad from "./classics/country-road.yaml";
import doppelblock from "./classics/doppelblock.yaml";
import fillomino from "./classics/fillomino/fillomino.yaml";
import futoshiki from "./classics/futoshiki.yaml";
import hashi from "./classics/hashi.yaml";
import heteromino from "./classics/heteromino/heteromino.yaml";
import heyawake from "./classics/heyawake.yaml";
import hitori from "./classics/hitori.yaml";
import kakuro from "./classics/kakuro.yaml";
import killerSudoku from "./classics/killer-sudoku.yaml";
import kurodoko from "./classics/kurodoko.yaml";
import kurotto from "./classics/kurotto/kurotto.yaml";
import lits from "./classics/lits.yaml";
import masyu from "./classics/masyu.yaml";
import minesweeper from "./classics/minesweeper.yaml";
import nonogram from "./classics/nonogram.yaml";
import norinori from "./classics/norinori.yaml";
import nurikabe from "./classics/nurikabe/nurikabe.yaml";
import nurimisaki from "./classics/nurimisaki.yaml";
import shakashaka from "./classics/shakashaka.yaml";
import shikaku from "./classics/shikaku.yaml";
import signalLoop from "./classics/signal-loop.yaml";
import skyscrapers from "./classics/skyscrapers/skyscrapers.yaml";
import slitherlink from "./classics/slitherlink.yaml";
import starBattle from "./classics/star-battle.yaml";
import sudoku from "./classics/sudoku.yaml";
import tapa from "./classics/tapa.yaml";
import tents from "./classics/tents.yaml";
import yajilin from "./classics/yajilin.yaml";
import yinYang from "./classics/yin-yang.yaml";
import abacusKurotto from "./koswara/abacus-kurotto/abacus-kurotto.yaml";
import all3Skyscrapers from "./koswara/all-3-skyscrapers.yaml";
import almostUniqueHeteromino from "./koswara/almost-unique-heteromino/almost-unique-heteromino.yaml";
import greenerGrasses from "./koswara/greener-grasses/greener-grasses.yaml";
import linkedSignals from "./koswara/linked-signals/linked-signals.yaml";
import maximalArchipelago from "./koswara/maximal-archipelago/maximal-archipelago.yaml";
import mysteriousFillomino from "./koswara/mysterious-fillomino/mysterious-fillomino.yaml";
import noTouchNurikabe from "./koswara/no-touch-nurikabe.yaml";
import posetFutoshiki from "./koswara/poset-futoshiki.yaml";
import shortAnswer from "./koswara/short-answer/short-answer.yaml";
import shortYajilin from "./koswara/short-yajilin.yaml";
import surveyorsHeyawake from "./koswara/surveyors-heyawake/surveyors-heyawake.yaml";
import tetrominoSlitherlink from "./koswara/tetromino-slitherlink/tetromino-slitherlink.yaml";
import { SHIPPED, shipped } from "./patterns.ts";
import { RECIPES } from "./recipes.ts";
import bricklayer from "./teikari/bricklayer/bricklayer.yaml";
import bricklayerPlus from "./teikari/bricklayer-plus.yaml";
import bunnyhop from "./teikari/bunnyhop/bunnyhop.yaml";
import cornerMeeting from "./teikari/corner-meeting/corner-meeting.yaml";
import fieldTrespass from "./teikari/field-trespass/field-trespass.yaml";
import limitedAlike from "./teikari/limited-alike/limited-alike.yaml";
import litsalike from "./teikari/litsalike/litsalike.yaml";
import loopBattle from "./teikari/loop-battle/loop-battle.yaml";
import nodeloop from "./teikari/nodeloop/nodeloop.yaml";
import plotTwist from "./teikari/plot-twist/plot-twist.yaml";
import snakeNest from "./teikari/snake-nest/snake-nest.yaml";
import triangleField from "./teikari/triangle-field/triangle-field.yaml";
import unrectangles from "./teikari/unrectangles/unrectangles.yaml";
import { TOOLBOX } from "./toolbox.ts";

export interface Collection {
  readonly title: string;
  /** A short name, which only the shipped ones have. */
  readonly label?: string;
  readonly isBooklet?: boolean;
  readonly genres: readonly Genre[];
}

/** A genre's base must come before it. */
function shippedGenre(file: GenreSource["file"]): Genre {
  const id = `${file.genre}`;
  const source = { file, base: file.base ? shipped(`${file.base}`) : undefined, isShipped: true };
  const { example, ...rest } = file;
  const field = fieldOf(rest) as MappingField;
  const heading = { id, name: id, aliases: aliasesIn(field), example: example as GenreSource["file"], source };
  const plain = compile(field, heading, TOOLBOX);
  const { layouts, ...recipe } = RECIPES[id]?.(plain) ?? {};
  const keys = plain.keys?.map((key) => (layouts?.[key.keys[0]] ? { ...key, setting: layouts[key.keys[0]] } : key));
  const genre = { ...plain, keys, recipe };
  SHIPPED.set(id, genre);
  return genre;
}

export const COLLECTIONS: readonly Collection[] = [
  {
    title: "Classics",
    label: "Classics",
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
      lits,
      norinori,
      aqre,
      hitori,
      kurodoko,
      cave,
      nurimisaki,
      tapa,
      nonogram,
      yinYang,
      starBattle,
      akari,
      minesweeper,
      tents,
      sudoku,
      killerSudoku,
      kakuro,
      doppelblock,
      masyu,
      countryRoad,
      hashi,
      shikaku,
      araf,
      shakashaka,
    ].map(shippedGenre),
  },
  {
    title: 'From Ivan Koswara\'s test "25 Years"',
    label: "Koswara's 25 Years",
    isBooklet: true,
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
    ].map(shippedGenre),
  },
  {
    title: "From Arvi Teikari's third booklet of paper puzzles",
    label: "Teikari's booklet",
    isBooklet: true,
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
    ].map(shippedGenre),
  },
];

export const genresOf = (collections: readonly Collection[]): Genre[] => collections.flatMap(({ genres }) => genres);

export const GENRES: readonly Genre[] = genresOf(COLLECTIONS);

/** The built-in genres and then a user's, which take the place of any with the same id. */
export function withOwn(own: readonly Collection[]): Collection[] {
  const taken = new Set(genresOf(own).map(({ id }) => id));
  const rest = COLLECTIONS.map((each) => ({ ...each, genres: each.genres.filter(({ id }) => !taken.has(id)) }));
  return [...rest, ...own].filter(({ genres }) => genres.length > 0);
}
