/** A converted effect. */
export interface Imported {
    /** What World.load takes. */
    definition: object;
    /** The same, as an effect file. */
    text: string;
    /** Each thing that did not carry over exactly. */
    warnings: string[];
}
export interface ToolOptions {
    /** Where the WebAssembly is, if not beside this script: import.wasm for importPixi, and tools.wasm for the rest. */
    wasm?: string | URL;
}
export interface PixiOptions extends ToolOptions {
    /** Names the effect, and goes into errors. */
    name?: string;
    /** The textures or their names, for a configuration from before version 5, which has none. */
    textures?: readonly (string | {
        readonly isTexture: boolean;
        readonly label?: string;
    })[];
}
export interface FileOptions extends ToolOptions {
    /** The bytes of the pictures that the file may name, and of TexturePacker's JSON files, by base name. */
    textures?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
}
/**
 * Converts a configuration of @pixi/particle-emitter or pixi-particles, as an object or as JSON. Its textures become
 * named sprites, which the renderer looks up.
 */
export declare function importPixi(config: object | string, options?: PixiOptions): Promise<Imported>;
/** Converts a .plist, .pex, .p or PixiJS .json file. Its textures go into the effect as data: URIs. */
export declare function importFile(name: string, data: Uint8Array | ArrayBuffer | string, options?: FileOptions): Promise<Imported>;
/** Returns an effect as a tidy file, without the fields that are at their defaults. */
export declare function formatEffect(effect: object | string, options?: ToolOptions): Promise<string>;
