// Genres that people draw in Penpa+ and Gridwright may lack. A title that names one outranks a stale tag.

const list = (text: string): string[] => text.split(/,\s*/);

/** No title holds one of these by chance. */
export const COINED_NAMES = list(`aho, akari, akichiwake, amibo, angle loop, aquapelago, aqre, araf, arukone, ayeheya,
  balance loop, battleship, battleships, bosanowa, calcudoku, canal view, castle wall, chained block, choco banana,
  chocona, cojun, country road, cross the streams, dominosa, doppelblock, dosun fuwari, dotchi loop, double back,
  double choco, easy as abc, ekawayeh, fillmat, fivecells, fourcells, geradeweg, gokigen, guide arrow, haisu, hanare,
  hashi, hashiwokakero, hebi, herugolf, hidato, hidoku, hitori, hotaru beam, icebarn, ichimaga, japanese sums, juosan,
  kaisu, kakuro, kakurasu, kenken, koburin, kropki, kurochute, kurodoko, kuromasu, la paz, light up, lits, lohkous,
  lookair, makaro, masyu, maxi loop, meandering numbers, midloop, minesweeper, mochikoro, mochinyoro, moon or sun,
  nagare, nagenawa, nanro, nawabari, nonogram, norinori, number link, numberlink, nuribou, nurimaze, nurimisaki,
  paintarea, pentominous, pentopia, picross, pipelink, putteria, rassi silai, reflect link, renban, ring ring,
  ripple effect, sashigane, scrin, shakashaka, shikaku, shimaguni, shingoki, shirokuro, slalom, snake pit,
  spiral galaxies, star battle, statue park, stostone, sudoku, suguru, sukoro, symmetry area, tapa, tasquare,
  tatamibari, tatebo yokobo, tentai show, tentaisho, tetrominous, toichika, tomtom, tonttiraja, usoone, usotatami,
  yajikazu, yajisan kazusan, yin yang, yosenabe`);

/** These are ordinary words too, so they count only as a title's whole name. */
export const PLAIN_NAMES = list(`anglers, aquarium, arrows, bag, barns, binairo, box, bridges, cave, clouds, compass,
  coral, corral, creek, detour, dominion, factors, firefly, galaxies, islands, lighthouses, magnets, myopia, onsen,
  pencils, pentominoes, round trip, slant, snake, stitches, tents, territory, thermometers, tren, view`);
