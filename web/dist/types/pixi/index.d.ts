import { type Bounds, type ContainerOptions, RenderContainer, type Renderer, Texture } from "pixi.js";
import { type Shader } from "../draw/shading.ts";
import type { Camera, Instance, World } from "../index.ts";
export type { Shader };
export interface MoteContainerOptions extends ContainerOptions {
    /** Draws only this layer of the world. */
    layer?: string;
    /** Draws only this instance, which was played with `apart`. */
    instance?: Instance;
    /** The textures for `"sprite": {"name": ...}`, such as a spritesheet's. Other names come from PixiJS's cache. */
    sprites?: Record<string, Texture>;
    /** The game's own shaders, for `"material": {"shader": ...}`. A sampler2D takes a Texture. */
    shaders?: Record<string, Shader>;
    /** Draws sprites on whole pixels. */
    snap?: boolean;
    /** Culls, and moves layers by their ratios. Without one, the world's coordinates are the container's own. */
    camera?: Camera;
}
/**
 * Shows a world, one layer or one instance in a PixiJS scene. It takes its transform, alpha, tint, masks and filters
 * from the scene graph. The game updates the world, and destroying the container leaves the world alone.
 */
export declare class MoteContainer extends RenderContainer {
    #private;
    readonly world: World;
    layer: string | undefined;
    instance: Instance | undefined;
    sprites: Record<string, Texture>;
    shaders: Record<string, Shader>;
    snap: boolean;
    camera: Camera;
    constructor(world: World, options?: MoteContainerOptions);
    /** Where the particles are now. Filters and culling ask for it. */
    get bounds(): Bounds;
    /** PixiJS calls this. A batch that cannot be drawn is left out, and its error is reported once. */
    render(renderer: Renderer): void;
}
