import type { EffectFile } from "./effect-file.ts";
/** Returns the code of a module that exports a definition, with its images and fonts as data: URIs. */
export declare function definitionModule({ definition, files }: EffectFile): string;
