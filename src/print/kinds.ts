// The command line lists these without loading anything else of this folder.

export const KINDS = ["instructions", "puzzles", "solutions", "collection"] as const;
export type Kind = (typeof KINDS)[number];

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];
