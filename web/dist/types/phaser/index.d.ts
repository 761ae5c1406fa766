import { type Cameras, GameObjects, type Renderer, type Scene, type Textures } from "phaser";
import { type Shader } from "../draw/shading.ts";
import type { Camera, Instance, World } from "../index.ts";
export type { Shader };
type Matrix = GameObjects.Components.TransformMatrix;
export interface MoteGameObjectOptions {
    /** Draws only this layer of the world. */
    layer?: string;
    /** Draws only this instance, which was played with `apart`. */
    instance?: Instance;
    /** The pictures for `"sprite": {"name": ...}`. Other names are looked up in the game's textures and atlases. */
    sprites?: Record<string, Textures.Frame | Textures.Texture>;
    /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a Texture. */
    shaders?: Record<string, Shader>;
    /** Draws sprites on whole pixels. */
    snap?: boolean;
    /** For a 3D world: the camera that sees it. Its picture lies to the right of the object's position, and below. */
    camera?: Camera;
}
/**
 * Shows a world, one layer or one instance in a Phaser scene. The world's coordinates are the object's own. The game
 * updates the world, and destroying the object leaves the world alone.
 */
export declare class MoteGameObject extends GameObjects.Extern {
    #private;
    readonly world: World;
    layer: string | undefined;
    instance: Instance | undefined;
    sprites: Record<string, Textures.Frame | Textures.Texture>;
    shaders: Record<string, Shader>;
    snap: boolean;
    camera: Camera | undefined;
    constructor(scene: Scene, world: World, options?: MoteGameObjectOptions);
    /** Phaser's WebGL renderer calls this. A batch that cannot be drawn is left out, and its error is reported once. */
    render(_renderer: Renderer.WebGL.WebGLRenderer, context: Renderer.WebGL.DrawingContext, matrix: Matrix): void;
    /** Phaser's Canvas renderer calls this. */
    renderCanvas(renderer: Renderer.Canvas.CanvasRenderer, _self: this, camera: Cameras.Scene2D.Camera, parent?: Matrix): void;
}
