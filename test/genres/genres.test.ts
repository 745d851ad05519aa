import { GENRES } from "../../src/genres/index.ts";
import { genreSuite } from "../support/genre-suite.ts";

for (const genre of GENRES) if (!genre.gridless) genreSuite(genre);
