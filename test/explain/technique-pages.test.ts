import { describe, expect, test } from "vitest";
import { TECHNIQUE_IDS, techniquePage } from "../../src/draw/technique-page.ts";
import { factsOn } from "../../src/explain/mistakes.ts";
import { boardWith } from "../../src/explain/premises.ts";
import { hint } from "../../src/index.ts";
import { writeProgress } from "../../src/puzzle/progress.ts";

const namesIn = (progress) =>
  Object.values(progress).flatMap(({ yes, no }) => [...yes, ...no.map((name) => `no ${name}`)]);

describe.each(TECHNIQUE_IDS)("the page of %s", (id) => {
  const { puzzle, pictures } = techniquePage(id);
  const { marks } = pictures.at(-1);

  test("shows the step that a hint gives", async () => {
    const hinted = await hint(puzzle);
    expect(hinted.technique, hinted.text).toBe(id);
    const drawn = namesIn(writeProgress(puzzle, marks));
    expect(
      namesIn(hinted.marks).filter((name) => drawn.includes(name)),
      hinted.text,
    ).not.toEqual([]);
  });

  test(id === "free-choice" ? "draws a mark whose opposite is right too" : "draws only what is forced", async () => {
    const given = boardWith(puzzle, []).views;
    const drawn = factsOn(marks.views.map((view) => view.marks)).filter(({ layer, mark }) => !given[layer].marks[mark]);
    expect(drawn).not.toEqual([]);
    for (const fact of drawn) {
      const progress = boardWith(puzzle, [{ ...fact, value: -fact.value }], puzzle.attached.progress);
      const { status } = await hint(puzzle.attach({ progress }));
      expect(status === "mistake", JSON.stringify(fact)).toBe(id !== "free-choice");
    }
  });
});
