import { snapped } from "../../src/web/board/keyboard.ts";
import { ERASE, firstResult } from "../../src/web/input/tool.ts";

/** A state after one random tap, drag or key with a kit's tools. */
export function stroked(kit, state, { height, width }, random) {
  const spot = () => ({ row: random.int(-3, 10 * height + 3) / 10, column: random.int(-3, 10 * width + 3) / 10 });
  const [at, second] = [spot(), random.chance(0.5)];
  const path = random.chance(0.7) ? [at, spot()] : [at, spot(), spot()];
  const key = random.pick([...(kit.keypad ?? []), ERASE]);
  const press = {
    key,
    at: snapped({ height, width }, kit, at),
    staysPut: random.chance(0.3),
    continues: false,
    second,
  };
  const use = random.pick([
    (tool) => tool.tap?.(state, at, second),
    (tool) => tool.drag?.(state, path, second),
    (tool) => tool.type?.(state, press),
  ]);
  return firstResult(kit, use) ?? state;
}
