// Translates the renderers' GLSL, and a game's own, to WGSL. The subset is in docs/web-renderers.md.
export { isBound, preprocess, type Variable, variablesOf } from "./source.ts";
export { translate } from "./translate.ts";
export { countOf, scalarOf, typeName } from "./types.ts";
