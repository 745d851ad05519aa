import { Resvg } from "@resvg/resvg-js";
import type { Scene } from "../draw/scene.ts";
import { pixelScale } from "../draw/svg.ts";
import { Fonts, ownFontPaths } from "../print/fonts.ts";

/** `svg` is that of `scene`. The user's fonts serve for what ours lacks. */
export function pngOf(svg: string, scene: Scene, fontPaths: readonly string[]): { png: Buffer; warnings: string[] } {
  const fonts = new Fonts(fontPaths);
  for (const shape of scene.groups.flatMap(({ shapes }) => shapes)) if ("text" in shape) fonts.runs(shape.text);
  const warnings = fonts.warnings("a box may be drawn");
  // Looking through the system's fonts is slow, so they are the last resort.
  const font = { fontFiles: [...ownFontPaths(), ...fontPaths], loadSystemFonts: warnings.length > 0 };
  return {
    png: new Resvg(svg, { font, fitTo: { mode: "zoom", value: pixelScale(scene) } }).render().asPng(),
    warnings,
  };
}
