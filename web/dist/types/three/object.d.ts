import { type Camera, Group, type Texture } from "three";
import { type Shader } from "../draw/shading.ts";
import type { Camera as MoteCamera, Selection, World } from "../index.ts";
import type { MeshOverride } from "./host-meshes.ts";
/** Each of these is also a property of the object, and can be changed between frames. */
export interface MoteObjectOptions {
    /** The part of the world to draw. The default is all of it. */
    selection?: Selection | null;
    /** The textures for `"sprite": {"name": ...}`. They stay the host's to dispose of. */
    sprites?: Record<string, Texture>;
    /** The game's own shaders, for `"material": {"shader": ...}`. A uniform takes any value that three.js does. */
    shaders?: Record<string, Shader>;
    /** What to draw for `"mesh": "cube"` and `"shard"`, in place of the built-in ones. */
    meshes?: {
        cube?: MeshOverride;
        shard?: MeshOverride;
    };
    /** The metres over which a sprite fades where it meets the scene. It needs a depth texture. The default is 0. */
    softness?: number;
    /** The scene's depth, as the same camera sees it. The default is the depth texture of the target being drawn on. */
    depthTexture?: Texture | null;
    /** The metres from the eyes at which particles start to fade. The default is 0.5 in a headset, and otherwise 0. */
    nearFade?: number | null;
}
/** All of MoteObject that does not depend on the kind of renderer, R. */
export declare abstract class WorldObject<R = unknown> extends Group {
    #private;
    readonly world: World;
    selection: Selection | null;
    sprites: Record<string, Texture>;
    shaders: Record<string, Shader>;
    meshes: {
        cube?: MeshOverride;
        shard?: MeshOverride;
    };
    softness: number;
    depthTexture: Texture | null;
    nearFade: number | null;
    /** What the last update saw, in the world's coordinates, for World.setView. In a headset it holds both eyes' views. */
    get view(): Readonly<MoteCamera>;
    /**
     * Takes the world's particles as a camera sees them. Call it before each render; it never steps the world. Any
     * other camera that renders the scene, such as a mirror's, takes its own view of them as it renders. A batch that
     * cannot be drawn is left out, and its error is reported once.
     */
    update(renderer: R, camera: Camera): void;
    /** Another object that draws the same world. */
    clone(): this;
    /** Frees what it holds on the GPU, and draws nothing after this. The world lives on. */
    dispose(): void;
}
