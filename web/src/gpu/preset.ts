// Gives its type to motefx/gpu/PRESET. The modules themselves are compiled from presets/.
import type { CompiledEffect } from "./format.ts";

declare const effect: CompiledEffect;
export default effect;
