export { Random } from "../../src/grid/random.ts";
