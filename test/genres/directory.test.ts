import { expect, test } from "vitest";
import { readGenres } from "../../src/formats/puzzle-file.ts";
import { found, grouped, groupNames, listingsOf } from "../../src/genres/directory.ts";
import { COLLECTIONS, GENRES, withOwn } from "../../src/genres/index.ts";
import { STARS } from "../support/twists.ts";

const shipped = listingsOf(COLLECTIONS);
const idsOf = (items) => items.map(({ id }) => id);
const search = (text, items = shipped) => idsOf(found(items, text).items);

test("every genre is in the one group of its kind of answer", () => {
  const sections = grouped(shipped);
  expect(sections.flatMap(({ items }) => idsOf(items)).sort()).toEqual(idsOf(GENRES).sort());
  const titleOf = (id) => sections.find(({ items }) => idsOf(items).includes(id)).title;
  expect(["yin-yang", "akari", "kakuro", "hashi", "linked-signals", "unrectangles"].map(titleOf)).toEqual([
    "Shading",
    "Objects",
    "Numbers",
    "Loops and lines",
    "Loops and lines",
    "Regions",
  ]);
});

test("every genre comes first under its id, its name and its other names", () => {
  for (const { id, name, aliases } of shipped)
    for (const text of [id, name, ...aliases]) expect(search(text)[0], text).toBe(id);
});

test.each([
  ["LIGHT-UP", ["akari"]],
  ["lightup", ["akari"]],
  ["corr", ["cave"]],
  ["yurekli", ["tapa"]],
  ["doku", ["sudoku", "killer-sudoku"]],
  ["nurikabi", ["nurikabe"]],
  ["koswara yajilin", ["short-yajilin"]],
  ["paint by numbers", ["nonogram"]],
  ["数独", []],
  [".*(zzz", []],
])("%s finds %j", (text, ids) => expect(search(text)).toEqual(ids));

test("the name of a group finds just that group", () => {
  const [, koswara, teikari] = COLLECTIONS.map(({ genres }) => idsOf(genres));
  expect(
    groupNames(shipped)
      .slice(-2)
      .map((name) => search(name)),
  ).toEqual([koswara, teikari]);
  expect(["25 years", "teikari"].map((text) => search(text))).toEqual([koswara, teikari]);
  for (const section of grouped(shipped)) expect(found(shipped, section.title)).toEqual(section);
});

test("a blank search is none", () =>
  expect([found(shipped, ""), found(shipped, " ? ")]).toEqual([undefined, undefined]));

test("a user's genres keep their own section, and are searched too", () => {
  const own = { title: "Mine", genres: readGenres(`${STARS}also-called: [Étoiles]\n`, []) };
  const all = listingsOf(withOwn([own]));
  expect(grouped(all).at(-1)).toMatchObject({ title: "Mine", items: [{ id: "stars" }] });
  expect(grouped(listingsOf([own, ...COLLECTIONS]))[0].title).toBe("Mine");
  expect([search("etoile", all), search("objects", all).at(-1)]).toEqual([["stars"], "stars"]);
});
