import type { CompiledEffect } from "./format.ts";
declare const effect: CompiledEffect;
export default effect;
