import type { Scene, Shape, Tone } from "./scene.ts";

export type Palette = Readonly<Record<Tone, string>>;

/** For paper and for files. It stays readable in grey. */
export const PAPER: Palette = {
  paper: "#ffffff",
  ink: "#17181c",
  black: "#17181c",
  white: "#ffffff",
  grid: "#8d919b",
  faint: "#a9adb7",
  grey: "#d9dbe0",
  blocked: "#17181c",
  shade: "#647399",
  light: "#f5f9c4",
  spent: "#9498a3",
  "spent-on-dark": "#9ea3ae",
  answer: "#2456c9",
  second: "#b4500b",
  third: "#0d7a5b",
  note: "#626875",
  trial: "#9a34b5",
  ghost: "#00747a",
  "ghost-wash": "#b4ecea",
  focus: "#a86a00",
  "focus-wash": "#ffeab0",
  error: "#c21f2b",
  "error-wash": "#ffd9db",
  doubt: "#5b6a8a",
  "doubt-wash": "#e1e9fa",
};

export const TYPEFACE = "Inter, Helvetica, Arial, sans-serif";

/** The attributes of a shape's element, which is `text` or `path`. */
export function attributesOf(
  shape: Shape,
  colourOf: (tone: Tone) => string,
): Record<string, string | number | undefined> {
  if ("text" in shape) {
    const { x, baseline, size, fill, bold, italic, left } = shape;
    return {
      x,
      y: baseline,
      "font-size": size,
      "font-weight": bold ? 600 : undefined,
      "font-style": italic ? "italic" : undefined,
      "text-anchor": left ? undefined : "middle",
      fill: colourOf(fill),
    };
  }
  const { d, fill, stroke, width, dash, sharp } = shape;
  const round = stroke && !sharp ? "round" : undefined;
  return {
    d,
    fill: fill ? colourOf(fill) : "none",
    stroke: stroke && colourOf(stroke),
    "stroke-width": width,
    "stroke-dasharray": dash?.join(" "),
    "stroke-linecap": round,
    "stroke-linejoin": round,
  };
}

/** XML has no way to write control characters or half a surrogate pair, so they become spaces. */
export const escaped = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function svgOf({ width, height, groups }: Scene, title: string): string {
  const element = (shape: Shape): string => {
    const attributes = Object.entries(attributesOf(shape, (tone) => PAPER[tone])).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}="${value}"`,
    );
    return "text" in shape
      ? `<text ${attributes.join(" ")}>${escaped(shape.text)}</text>`
      : `<path ${attributes.join(" ")}/>`;
  };
  const [wide, high] = [Math.ceil(width), Math.ceil(height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${wide}" height="${high}" viewBox="0 0 ${wide} ${high}" font-family="${TYPEFACE}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${wide}" height="${high}" fill="${PAPER.paper}"/>`,
    ...groups.flatMap(({ x, y, scale, shapes }) => [
      `<g transform="translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${scale})">`,
      ...shapes.map(element),
      "</g>",
    ]),
    "</svg>\n",
  ].join("\n");
}

/** Pixels for each unit of a scene: sharp on a screen, without a giant grid outgrowing memory. */
export const pixelScale = ({ width, height }: Scene): number => Math.min(2.5, 6000 / Math.max(width, height));
