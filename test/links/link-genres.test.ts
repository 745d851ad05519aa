import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { parse } from "../../src/index.ts";
import { inflated, penpaLinkOf, penpaSheet, read } from "../support/links.ts";

const { cell, link } = penpaSheet(4, 4);
const linkWith = ({ tags = [], ...text }, layers = {}) => link(layers, { ...text, more: { 17: JSON.stringify(tags) } });

/** The genre that a link is read as when nobody listens for warnings. */
function genreOf(address, options = {}) {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  return parse(address, options)[0].genre.id;
}

const NURIKABE = ["nurikabe"];
const PLAIN_RULES =
  "Shade some cells so that they are all connected. Also, no 2x2 square is wholly shaded. Each white area has one number, its size.";

describe("the genre of a Penpa+ link", () => {
  test.each([
    [{ tags: NURIKABE }, "nurikabe"],
    [{ tags: ["simple loop", "noconflict"] }, "signal-loop"],
    [{ title: "Yajilin (Short)", tags: ["yajilin"] }, "short-yajilin"],
    [{ title: "Skyscrapers (All 3)", rules: "Skyscrapers rules. However, all 3s are given." }, "all-3-skyscrapers"],
    [{ title: "Heyawake (Surveyors)", rules: "Heyawake rules. Also, surveyors." }, "surveyors-heyawake"],
    [{ title: "Fillomino #3", tags: ["slitherlink"] }, "fillomino"],
    [{ rules: "Standard Fillomino rules apply.", tags: ["slitherlink"] }, "fillomino"],
    [{ title: "Easy Nurikabe No. 12 (10 x 10) by Me" }, "nurikabe"],
    [{ title: "Nurikabe: The Lake" }, "nurikabe"],
    [{ title: "Rainy Day (Nurikabe)" }, "nurikabe"],
    [{ title: "A view of the sea", tags: NURIKABE }, "nurikabe"],
    [{ title: "The bridges of my town", tags: NURIKABE }, "nurikabe"],
    [{ title: "Cave (Hard)", tags: NURIKABE }, "cave"],
    [{ title: "Akari (Light Up)" }, "akari"],
    [{ title: "YinYang 3" }, "yin-yang"],
    [{ tags: ["hashiwokakero (hashi/bridges)"] }, "hashi"],
    [{ tags: ["tapa"], rules: "Numbers tell the lengths of the blocks of consecutive shaded cells." }, "tapa"],
    [{ tags: ["norinori"], rules: "Shade some dominoes. Each region has two shaded cells." }, "norinori"],
    [{ tags: NURIKABE, rules: PLAIN_RULES }, "nurikabe"],
    [{ tags: NURIKABE, rules: "Standard Nurikabe rules: Shade some cells. They are connected." }, "nurikabe"],
    [
      { tags: NURIKABE, rules: "Normal rules apply. Have fun!\nAnswer check: Shade the sea. Dots are optional." },
      "nurikabe",
    ],
  ])("%j is %s", (text, genre) => expect(genreOf(linkWith(text))).toBe(genre));

  test.each([
    [{ title: "Nurikabe (Pairs)", tags: NURIKABE }, /title "Nurikabe \(Pairs\)" names a variant/],
    [{ title: "Fillomino (No 2x2)" }, /names a variant/],
    [{ title: "Skyscrapers X" }, /names a variant/],
    [{ title: "Nurikabe: Pairs" }, /names a variant/],
    [{ tags: NURIKABE, rules: "Have fun! Nurikabe rules. Islands are lines, thanks to Me." }, /"Islands are lines/],
    [{ title: "Tapa-Like Loop" }, /names a variant/],
    [{ title: "Product Cave", tags: ["cave"] }, /names a variant/],
    [{ title: "Minesweeper: Double" }, /names a variant/],
    [{ title: "Almost Nurikabe" }, /names a variant/],
    [{ title: "Nurikabe - liar", tags: NURIKABE }, /names a variant/],
    [{ title: "Slitherlink, Masyu" }, /names a variant/],
    [{ title: "One is lying", tags: NURIKABE }, /names a variant/],
    [{ title: "Nurikabe", rules: "Nurikabe rules. Islands have two numbers." }, /"Islands have two numbers."/],
    [{ tags: NURIKABE, rules: "Usual rules apply, but islands have two numbers." }, /Its rules add/],
    [{ tags: NURIKABE, rules: `${PLAIN_RULES} However, one may be missing.` }, /"However, one may be missing."/],
    [{ tags: NURIKABE, rules: "Islands do not touch, even diagonally." }, /Its rules add/],
    [{ tags: NURIKABE, rules: "Also, no island is a line." }, /Its rules add/],
    [{ tags: NURIKABE, rules: "This is a No-Touch Nurikabe. Enjoy." }, /Its rules add/],
    [{ tags: NURIKABE, rules: `Nurikabe (Pairs)\n${PLAIN_RULES}` }, /"Nurikabe \(Pairs\)" names a variant/],
    [{ title: "Nurikabe", rules: "Follow Tapa rules." }, /Its rules add/],
  ])("%j is a variant, even if the user names the plain genre", (text, cause) => {
    const address = linkWith(text);
    const { genre, warnings } = read(address);
    expect(warnings).toEqual([expect.stringMatching(cause)]);
    for (const options of [{}, { genre }]) expect(() => genreOf(address, options)).toThrow(cause);
  });

  test.each([
    [{ title: "Numberlink", tags: ["slitherlink"] }, /"Numberlink" names a genre that Gridwright lacks/],
    [{ title: "Ripple Effect 4", tags: ["slitherlink"] }, /lacks/],
    [{ title: "Snake (Hard)", tags: NURIKABE }, /lacks/],
    [{ rules: "Nanro rules.", tags: ["slitherlink"] }, /lacks/],
    [{ tags: ["slitherlink", "masyu"] }, /several genres/],
    [{ tags: ["tapa", "tapalikeloop"] }, /several genres/],
    [{ title: "Mine" }, /names none.*"genre"/],
  ])("%j needs the user to name it", (text, cause) => {
    expect(() => read(linkWith(text))).toThrow(cause);
    expect(genreOf(linkWith(text), { genre: "slitherlink" })).toBe("slitherlink");
  });

  test("the user may name a variant, but cannot take one for its base", () => {
    expect(genreOf(linkWith({ title: "Yajilin (Odd)" }), { genre: "short-yajilin" })).toBe("short-yajilin");
    expect(genreOf(linkWith({ title: "Futoshiki" }), { genre: "poset-futoshiki" })).toBe("poset-futoshiki");
    expect(() => genreOf(linkWith({ title: "Poset Futoshiki" }), { genre: "futoshiki" })).toThrow(/one of Poset/);
    expect(() => genreOf(linkWith({ title: "Short Yajilin" }), { genre: "yajilin" })).toThrow(/one of Short Yajilin/);
    expect(read(linkWith({ tags: ["yajilin"] }), { genre: "kurotto" }).warnings).toEqual([
      expect.stringMatching(/tagged as Yajilin/),
    ]);
  });

  test("our own link may have any title, but no rule added to it", () => {
    const { link: ours } = writePenpa(parse("genre: nurikabe\ntitle: Liar Masyu\ngrid: 1 .")[0]);
    expect(read(ours)).toMatchObject({ genre: "nurikabe", warnings: [] });
    const edited = penpaLinkOf(inflated(ours, "p").replace(",OFF", "%2DNo island is a line.,OFF"));
    expect(() => parse(edited)).toThrow(/"No island is a line."/);
  });
});

describe("beside the clues of a Penpa+ link", () => {
  const text = (row, column, content, kind = "1") => ({ [cell(row, column)]: [content, 1, kind] });
  const arrow = (row, column, variant) => ({ symbol: { [cell(row, column)]: [variant, "arrow_B_B", 1] } });
  const address = (layers, more = {}) => link(layers, { more });
  const colours = (surface) => ({ 13: "1", 14: JSON.stringify({ surface }) });

  test.each([
    ["answer marks", address({}, { 4: '{"surface":{"18":1}}' })],
    ["a caption", address({ number: text(-1, 0, "by Me, 2026", "8") })],
    ["the usual range", address({ number: text(-1, -1, "(1 – 4)", "8") })],
    ["key arrows with labels", address({ ...arrow(1, -1, 5), number: { ...text(1, -2, "A"), ...text(-1, 2, "↓") } })],
    ["column numbers", address({ number: Object.assign({}, ...[0, 1, 2, 3].map((i) => text(-1, i, `${i + 1}`))) })],
    ["one custom colour", address({}, colours({ 18: "#123", 19: "#123" }))],
  ])("%s: no reason to refuse", (_, each) => {
    expect(genreOf(each, { genre: "futoshiki" })).toBe("futoshiki");
    expect(read(each, { genre: "futoshiki" }).warnings).toEqual([expect.stringMatching(/^Left out/)]);
  });

  test.each([
    [address({ number: text(-1, 1, "2") }), /"2" outside the grid/],
    [address({ number: text(-1, 1, "2_3", "2") }), /"2" with an arrow outside/],
    [address({ number: text(-1, -1, "(0 – 3)", "8") }), /"\(0 – 3\)" outside/],
    [address({ number: text(1, 1, "note") }), /"note" at r2c2/],
    [address(arrow(-1, 1, 6)), /"arrow_B_B" outside/],
    [address(arrow(1, 1, 5)), /"arrow_B_B" at r2c2/],
    [address({ thermo: [[cell(0, 0), cell(0, 1)]] }), /thermometer at r1c1/],
    [address({}, colours({ 18: "#123", 19: "#f00" })), /custom colours/],
  ])("a possible clue is, case %#", (each, cause) => {
    expect(() => parse(each, { genre: "futoshiki" })).toThrow(cause);
  });
});
