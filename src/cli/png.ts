import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";
import type { Scene } from "../draw/scene.ts";
import { pixelScale } from "../draw/svg.ts";
import { Fonts } from "../print/fonts.ts";

const OWN_FONTS = ["Inter-Regular.ttf", "Inter-SemiBold.ttf"];

/** `svg` is that of `scene`. The user's fonts serve for what ours lacks. */
export function pngOf(svg: string, scene: Scene, fontPaths: readonly string[]): { png: Buffer; warnings: string[] } {
  const fonts = new Fonts(fontPaths);
  for (const shape of scene.groups.flatMap(({ shapes }) => shapes)) if ("text" in shape) fonts.runs(shape.text);
  const warnings = fonts.warnings("a box may be drawn");
  const own = OWN_FONTS.map((name) => fileURLToPath(new URL(`./fonts/${name}`, import.meta.url)));
  // Looking through the system's fonts is slow, so they are the last resort.
  const font = { fontFiles: [...own, ...fontPaths], loadSystemFonts: warnings.length > 0 };
  return {
    png: new Resvg(svg, { font, fitTo: { mode: "zoom", value: pixelScale(scene) } }).render().asPng(),
    warnings,
  };
}
