// Some counts need just as much as some others can take. Then the needy ones get all else that they could, and the
// limiting ones nothing else. Singles aside, this is pointing, pairs, fish, Star Battle's sets and colouring.
import { pairs } from "../../base/lists.ts";
import type { CountForm } from "../../model/forms.ts";
import { FALSE, type Lit, not } from "../../sat/literal.ts";
import type { Position } from "../position.ts";
import { countsOf, hasForm } from "../roles.ts";
import type { TechniqueId } from "../techniques.ts";
import { CoverSearch, conclusionsOf, isColoured } from "./cover-search.ts";
import { type Cover, type Lead, leadOf, type OpenCount } from "./lead.ts";

/** A pattern with a name says more than the list of ways that shows the same. */
const FOR_A_NAME = 1.5;

type Count = Pick<OpenCount, "uses" | "form" | "family">;

/** "Not all of these" is a limit on them. */
function positive({ roles }: Position, form: CountForm): CountForm {
  const { lits, least, most } = form;
  if (!lits.every((lit) => lit <= FALSE || roles.marks.rulesOut(lit)) || least > 1) return form;
  return { ...form, lits: lits.map(not), least: lits.length - most, most: lits.length - least };
}

function countsIn(position: Position): Count[] {
  const { premises, roles } = position;
  const counts = roles.switches.flatMap((lit) => {
    const use = premises.useOf(lit);
    const forms = hasForm(use, "points", "group") ? [] : countsOf(use);
    const isClause = use.forms.length === 0;
    return forms.map((form) => ({
      uses: [lit],
      form: isClause ? positive(position, form) : form,
      family: form.colour ?? use.family,
    }));
  });
  return [...counts, ...blockCounts(position, counts)];
}

/** Where no two cells of a 2x2 block can both be marked, the block takes one mark. */
function blockCounts({ premises: { puzzle, model } }: Position, counts: readonly Count[]): Count[] {
  const apart = counts.filter(({ form }) => form.lits.length === 2 && form.most === 1 && !form.when?.length);
  const byPair = new Map(apart.map(({ form, uses }) => [`${form.lits.toSorted((a, b) => a - b)}`, uses]));
  return model.marks
    .filter((_, layer) => puzzle.genre.answer[layer].kind === "cells" && apart.length > 0)
    .flatMap((marks) =>
      puzzle.grid.blocks().flatMap((block): Count[] => {
        const lits = block
          .map((cell) => marks[cell])
          .filter((lit) => lit > FALSE)
          .sort((a, b) => a - b);
        const uses = [...pairs(lits)].map((pair) => byPair.get(`${pair}`));
        if (lits.length < 3 || uses.includes(undefined)) return [];
        return [
          { uses: uses.flatMap((own) => own ?? []), form: { kind: "count", lits, least: 0, most: 1 }, family: marks },
        ];
      }),
    );
}

export class CoverFinder {
  private counts: Count[] | undefined;

  constructor(private readonly position: Position) {}

  leads(): Lead[] {
    const { position } = this;
    const { stateOf, truth } = position;
    this.counts ??= countsIn(position);
    const live = this.counts.flatMap((count) => {
      const { lits, least, most, when = [] } = count.form;
      const open = lits.filter((lit) => stateOf(lit) === 0);
      if (open.length < 2 || when.some((lit) => stateOf(lit) <= 0) || open.some((lit) => !truth[lit])) return [];
      const made = lits.filter((lit) => stateOf(lit) > 0).length;
      return {
        count: { ...count, open, needs: least - made, takes: most - made },
        met: open.filter((lit) => truth[lit] > 0).length,
      };
    });
    // In a cover that leaves no slack, every solution just meets each count. So one solution shows which can take part.
    const needy = live.flatMap(({ count, met }) => (met > 0 && count.needs === met ? count : []));
    const limiting = live.flatMap(({ count, met }) =>
      met > 0 && count.takes === met && met < count.open.length ? count : [],
    );
    const search = new CoverSearch(truth, needy, limiting);
    const covers = new Map(needy.flatMap((count) => search.from(count)).map((cover) => [keyOf(cover), cover]));
    return position.look((ahead) =>
      [...covers.values()].flatMap((cover) => {
        const uses = [...new Set([...cover.needy, ...cover.limiting].flatMap((count) => count.uses))];
        const lits = conclusionsOf(truth, cover);
        const marks = lits.every(position.premises.isMark) ? lits : position.following(ahead, [...uses, ...lits]);
        return marks.length > 0 ? this.leadOf(cover, uses, marks) : [];
      }),
    );
  }

  private leadOf(cover: Cover, uses: readonly Lit[], lits: readonly Lit[]): Lead {
    const { roles } = this.position;
    const { needy, limiting } = cover;
    const size = Math.max(needy.length, limiting.length);
    const isSet = [needy, limiting].some(([{ uses: own }]) => roles.isFilling(own[0]));
    const isColouring = isColoured(needy) && isColoured(limiting);
    const byValues: TechniqueId = isSet ? "set" : "fish";
    const several = isColouring ? "colouring" : roles.marks.isPencilled(needy[0].open[0]) ? byValues : "counts-cover";
    const extra = Math.max(0, isColouring ? Math.floor(size / 3) : size - 2);
    return {
      ...leadOf(size > 1 ? several : "count-inside", uses, roles.marks.worthSaying(lits), extra),
      cover,
      promise: FOR_A_NAME,
    };
  }
}

const keyOf = ({ needy, limiting }: Cover): string =>
  [needy, limiting].map((counts) => counts.map(({ open }) => `${open}`).sort()).join("|");
