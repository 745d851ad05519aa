import { NAMED } from "../../../src/genres/restrictions/named.ts";

const variant = { make: (random) => ({ variant: random.pick(NAMED).name }) };
const example = { make: () => ({}) };

export default { variant, example };
