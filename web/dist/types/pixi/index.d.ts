import { type Bounds, type ContainerOptions, RenderContainer, type Renderer, Texture } from "pixi.js";
import type { Camera, Instance, World } from "../index.ts";
export interface MoteContainerOptions extends ContainerOptions {
    /** Draws only this layer of the world. */
    layer?: string;
    /** Draws only this instance, which was played with `apart`. */
    instance?: Instance;
    /** The textures for `"sprite": {"name": ...}`, such as a spritesheet's. Other names come from PixiJS's cache. */
    sprites?: Record<string, Texture>;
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
    snap: boolean;
    camera: Camera;
    constructor(world: World, options?: MoteContainerOptions);
    /** Where the particles are now. Filters and culling ask for it. */
    get bounds(): Bounds;
    /** PixiJS calls this. If a named sprite is missing, it draws the other batches and reports the error once. */
    render(renderer: Renderer): void;
}
