import type { EffectDefinition } from "../core/definition.gen.ts";
/** An effect that has been checked. */
export interface EffectFile {
    text: string;
    definition: EffectDefinition;
    /** The bytes of the images and fonts that it names, by their paths as it gives them. */
    files: Map<string, Uint8Array>;
}
/**
 * Reads an effect and what it names, and checks them as World.load does, but for no one world's layers and budgets.
 * Errors start with name. onFile is given the path of each image and font that was read, even if it then proves bad.
 */
export declare function readEffectFile(path: string, name: string, onFile?: (path: string) => void): Promise<EffectFile>;
