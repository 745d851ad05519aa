import { encode } from "uqr";
import { box, type Scene } from "../../draw/scene.ts";
import { MILLIMETRE } from "../typesetter.ts";

/** A phone needs squares of this size on paper, and four of them as a margin. */
const SQUARE = 0.5 * MILLIMETRE;
export const QR_MARGIN = 4 * SQUARE;
/** What a code of 117 squares a side holds, which is 6 cm wide. Phones fail more and more beyond that. */
export const LONGEST_IN_A_CODE = 1273;

/** Without its margin. It can be clicked too. `address` must be ASCII, and no longer than a code holds. */
export function qrCode(address: string): Scene {
  const { size, data } = encode(address, { ecc: "L", boostEcc: true, border: 0 });
  // One path for all, so that no viewer shows seams between the squares.
  const d = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? box(x, y, 1, 1) : []))).join("");
  const link = { address, width: size, height: size };
  return {
    width: size * SQUARE,
    height: size * SQUARE,
    groups: [{ x: 0, y: 0, scale: SQUARE, shapes: [{ d, fill: "black" }], link }],
  };
}
