export { isBound, preprocess, type Variable, variablesOf } from "./source.ts";
export { translate } from "./translate.ts";
export { countOf, scalarOf, typeName } from "./types.ts";
