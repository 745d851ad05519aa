import { handOn, press } from "./browser.ts";
import { movesOf } from "./player.ts";

/** Makes every mark of a solution with the pointer. */
export async function drawAnswer(page, puzzle, solution) {
  for (const { panel, moves } of movesOf(puzzle, solution)) {
    const hand = await handOn(page, { panel });
    for (const move of moves)
      await (move.tap ? hand.tap(move.tap) : move.drag ? hand.drag(move.drag) : press(page, move.press));
  }
}
