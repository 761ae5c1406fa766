import type { Mesh } from "three";
/** Meshes of one kind, reused in each frame. A GPU's buffer cannot grow, so they come in sizes that double. */
export declare class MeshPool<T extends Mesh> {
    #private;
    constructor(make: (capacity: number) => T);
    /** Returns an unused mesh that can hold this many entries. */
    take(count: number): T;
    /** Marks them all as unused. */
    releaseAll(): void;
    dispose(): void;
}
