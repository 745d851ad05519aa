import type { Genre } from "../../puzzle/genre.ts";
import { kindOf } from "../../puzzle/puzzle.ts";

const ARROWS = "↑→↓←";

/** What a clue looks like, for those who see the grid and not its file: "3", "white circle", "2→". */
export function sayToken(genre: Genre, token: string): string {
  const kind = kindOf(genre, token);
  const figure = kind?.figure(0, kind.read(token));
  switch (figure?.shape) {
    case "circle":
      return figure.style === "plain" ? "circle" : `${figure.style} circle`;
    case "fill":
      return `${figure.tone} cell`;
    case "icon":
      return figure.icon;
    case "arrow":
      return figure.text + ARROWS[figure.direction];
    case "clue":
      return figure.circled && figure.text !== token ? `circled ${figure.text}` : token;
    default:
      return token;
  }
}

/** Reports name a clue as its file has it, as in "the w at r1c1", and scripts may rely on that. */
export const byLooks = (genre: Genre, text: string): string =>
  text.replace(/(?<=\bthe )\S+(?= at r\d+c\d)/gi, (token) => sayToken(genre, token));
