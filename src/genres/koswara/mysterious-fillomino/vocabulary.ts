// The words of the language. Files store them, so a word never changes its meaning.

import type { Property } from "../../../language/shapes/property.ts";
import * as shape from "../../../language/shapes/shapes.ts";
import { halfTurnBorders, maxBorder, noFaultLine } from "./borders.ts";
import { allConnected, apart, besideAll, inLines, noPool } from "./classes.ts";
import { threeColours } from "./colours.ts";
import * as contact from "./contacts.ts";
import * as content from "./contents.ts";
import { NAMED } from "./named.ts";
import { maxNeighbours, minNeighbours, neighbours } from "./neighbours.ts";
import * as relation from "./relations.ts";
import type { Restriction } from "./restriction.ts";

export interface Word {
  readonly name: string;
}

/** Words that end in a number, such as `size-3`. */
export interface Family<Meaning> {
  readonly least: number;
  readonly make: (value: number) => Meaning;
}

export interface Vocabulary<Meaning extends Word> {
  readonly noun: string;
  readonly words: readonly Meaning[];
  readonly families: readonly Family<Meaning>[];
}

const from = <Meaning>(least: number, ...makers: Family<Meaning>["make"][]): Family<Meaning>[] =>
  makers.map((make) => ({ least, make }));

export const PROPERTIES: Vocabulary<Property> = {
  noun: "a property of a region",
  words: [
    ...shape.SHAPE_PROPERTIES,
    ...[content.odd, content.even, content.prime, content.onRim, content.offRim],
    ...[content.numbered, content.endClue, content.innerClue],
  ],
  families: [
    ...from(0, shape.bending, shape.ending, content.clues, content.maxClues),
    ...from(1, shape.running, shape.boxedIn, content.minClues),
    ...from(1, content.ofSize, content.minSize, content.maxSize, content.multipleOf),
  ],
};

export const CONTACTS: Vocabulary<contact.Contact> = {
  noun: "a kind of contact",
  words: [
    ...[contact.adjacent, contact.corner, contact.touching, contact.knight],
    ...[contact.inRow, contact.inColumn, contact.inLine, contact.anywhere],
  ],
  families: [],
};

export const RELATIONS: Vocabulary<relation.Relation> = {
  noun: "a relation of two regions",
  words: [
    ...[relation.equalSize, relation.sameParity, relation.divisible, relation.properlyDivisible, relation.coprime],
    ...[relation.kropki, relation.sameShape, relation.otherShape, relation.samePose, relation.otherPose],
    ...[relation.nested, relation.formRectangle, relation.oneEdge],
  ],
  families: from(
    1,
    ...[relation.differBy, relation.within, relation.ratio, relation.sum, relation.maxSum, relation.congruentModulo],
  ),
};

/** What is asked of all the regions with some property, taken together. */
export interface Arrangement extends Word {
  of(property: Property): Restriction;
}

export const ARRANGEMENTS: Vocabulary<Arrangement> = {
  noun: "an arrangement of regions",
  words: [
    { name: "connected", of: allConnected },
    { name: "apart", of: apart },
    { name: "no-pool", of: noPool },
    { name: "beside-all", of: besideAll },
    { name: "in-every-line", of: (property) => inLines(property) },
  ],
  families: from(0, (count) => ({ name: `per-line-${count}`, of: (property) => inLines(property, count) })),
};

/** Restrictions of one word. */
export const WHOLES: Vocabulary<Restriction> = {
  noun: "a restriction",
  words: [...NAMED, threeColours, noFaultLine, halfTurnBorders],
  families: from(0, maxBorder, neighbours, minNeighbours, maxNeighbours),
};
