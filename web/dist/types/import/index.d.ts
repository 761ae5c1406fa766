import type { EffectDefinition } from "../core/definition.gen.ts";
/** A converted effect. */
export interface Imported {
    /** What World.load takes. */
    definition: EffectDefinition;
    /** The same, as an effect file. */
    text: string;
    /** Each thing that did not carry over exactly. */
    warnings: string[];
}
export interface ToolOptions {
    /** Where tools.wasm is, if not beside this script. */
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
    /**
     * The bytes of the pictures that the file may name, and of TexturePacker's JSON files, by base name. For a Godot
     * scene, also those of its scenes and resources, by base name or by path in the project. A file that names no
     * picture gets all of these.
     */
    textures?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
    /** The library that a particles.js or tsParticles file was made for. Without it, the file's spelling decides. */
    runtime?: "particles.js" | "tsparticles2" | "tsparticles3";
}
export interface CompileOptions extends ToolOptions {
    /** Goes into errors. */
    name?: string;
    /** What the paths of the effect's images and fonts are relative to. The default is the page. */
    baseUrl?: string | URL;
    /** Compiles a 2D effect for a 3D world, in which it can then be turned freely. */
    is3D?: boolean;
}
/**
 * Converts a configuration of @pixi/particle-emitter or pixi-particles, as an object or as JSON. Its textures become
 * named sprites, which the renderer looks up.
 */
export declare function importPixi(config: object | string, options?: PixiOptions): Promise<Imported>;
/**
 * Converts a .plist, .pex, .p, .tscn or .tres file, or the JSON of PixiJS, Particle Designer, particles.js or
 * tsParticles. Textures become data: URIs.
 */
export declare function importFile(name: string, data: Uint8Array | ArrayBuffer | string, options?: FileOptions): Promise<Imported>;
/** Converts the options of particles.js or tsParticles, as an object or as JSON. */
export declare function importParticles(config: object | string, options?: FileOptions): Promise<Imported>;
/** Returns an effect as a tidy file, without the fields that are at their defaults. */
export declare function formatEffect(effect: object | string, options?: ToolOptions): Promise<string>;
/** Returns the text of an effect's module for motefx/gpu, as `mote compile` writes it. */
export declare function compileEffect(effect: object | string, options?: CompileOptions): Promise<string>;
