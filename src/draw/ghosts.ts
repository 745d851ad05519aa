import type { Figure } from "../puzzle/figure.ts";
import { type Ghost, keyOf, type Panel, type Picture } from "./picture.ts";

/** Figures that stand for several marks share this with what they become. */
function slotOf(figure: Figure): string | undefined {
  if (figure.shape === "candidates") return `${figure.cell}`;
  return figure.shape === "span" ? `${figure.from} ${figure.to}` : undefined;
}

const figuresOn = ({ figures, trial = [] }: Panel): Figure[] => [...figures, ...trial];

function haunted(panel: Panel, after: Panel, isOut: boolean): Panel {
  const [known, kept] = [panel, after].map((each) => new Set(figuresOn(each).map(keyOf)));
  const stays = (figure: Figure): boolean => kept.has(keyOf(figure));
  const added = figuresOn(after).filter((figure) => !known.has(keyOf(figure)));
  const gone = figuresOn(panel).filter((figure) => !stays(figure) && slotOf(figure));
  const emptied = gone.flatMap((was) =>
    was.shape === "candidates" && !added.some((figure) => slotOf(figure) === slotOf(was)) ? { ...was, values: [] } : [],
  );
  const filled = new Set(
    added.flatMap((figure) =>
      figure.shape === "entry" || figure.shape === "icon" || figure.shape === "fill" ? figure.cell : [],
    ),
  );
  const ghosts = [...added, ...emptied]
    .filter((figure) => figure.shape !== "candidates" || !filled.has(figure.cell))
    .map((figure): Ghost => ({ figure, was: gone.find((was) => slotOf(was) === slotOf(figure)), isOut }));
  return { ...panel, figures: panel.figures.filter(stays), trial: panel.trial?.filter(stays), ghosts };
}

/** `picture`, with what `after` adds to it shown as ghosts. Those of a way that is ruled out are `isOut`. */
export const withGhosts = (picture: Picture, after: Picture, isOut = false): Picture => ({
  ...picture,
  panels: picture.panels.map((panel, i) => haunted(panel, after.panels[i], isOut)),
});

export const hasGhosts = ({ panels }: Picture): boolean => panels.some(({ ghosts = [] }) => ghosts.length > 0);
