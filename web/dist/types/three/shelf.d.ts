import type { Mesh } from "three";
/** Meshes of one kind, used again in each frame. A GPU's buffer cannot grow, so they come in sizes that double. */
export declare class Shelf<T extends Mesh> {
    #private;
    constructor(make: (room: number) => T);
    /** Shows and returns a mesh with room for this many entries. */
    take(count: number): T;
    /** Hides them all, for the next frame to take. */
    restock(): void;
    dispose(): void;
}
