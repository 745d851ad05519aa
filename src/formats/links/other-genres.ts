// Names of genres that people draw in Penpa+. A title that names one which Gridwright lacks outranks a stale tag.

const list = (text: string): string[] => text.split(/,\s*/);

/** No title holds one of these by chance. */
export const COINED_NAMES = list(`aho, akichiwake, amibo, angle loop, aquapelago, arukone, ayeheya,
  balance loop, battleship, battleships, bosanowa, calcudoku, canal view, castle wall, chained block, choco banana,
  chocona, cojun, cross the streams, dominosa, dosun fuwari, dotchi loop, double back,
  double choco, easy as abc, ekawayeh, fillmat, fivecells, fourcells, geradeweg, gokigen, guide arrow, haisu, hanare,
  hebi, herugolf, hidato, hidoku, hotaru beam, icebarn, ichimaga, isodoku, japanese sums, juosan,
  kaisu, kakurasu, kenken, koburin, kropki, kurochute, la paz, lohkous,
  lookair, makaro, maxi loop, meandering numbers, midloop, mochikoro, mochinyoro, moon or sun,
  nagare, nagenawa, nanro, nawabari, number link, numberlink, nuribou, nurimaze,
  paintarea, pentominous, pentopia, pipelink, putteria, rassi silai, reflect link, renban, ring ring,
  ripple effect, sashigane, scrin, shimaguni, shingoki, shirokuro, slalom, snake pit,
  spiral galaxies, statue park, stostone, sudokurve, suguru, sukoro, symmetry area, tapa like loop, tasquare,
  tatamibari, tatebo yokobo, tentai show, tentaisho, tetrominous, toichika, tomtom, tonttiraja, usoone, usotatami,
  windoku, yajikazu, yajisan kazusan, yosenabe`);

/** These are ordinary words too, so they count only as a title's whole name. */
export const PLAIN_NAMES = list(`anglers, aquarium, arrows, barns, binairo, box, clouds, compass,
  coral, creek, detour, dominion, factors, firefly, galaxies, islands, latin square, lighthouses, magnets, myopia, onsen,
  pencils, pentominoes, round trip, slant, snake, stitches, territory, thermometers, tren, view`);

/** So are these names of our own genres. */
export const OUR_PLAIN_NAMES = list(`bag, bridges, cave, corral, different neighbors, fences, killer, loopy, mines,
  number place, pearl, rectangles, tents, towers, two not touch, unequal`);
