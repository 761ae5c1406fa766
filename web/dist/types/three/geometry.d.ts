import { type BufferAttribute, BufferGeometry, InstancedBufferGeometry, InterleavedBuffer } from "three";
import { meshShapes } from "../draw/meshes.ts";
import { type Vertices } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
/** Makes three.js upload the first numbers of a buffer before it next draws it. */
export declare function markForUpload(buffer: BufferAttribute | InterleavedBuffer, count: number): void;
/** A built-in mesh, with flat normals. */
export declare function meshGeometry(name: keyof typeof meshShapes): BufferGeometry;
/** A quad or a built-in mesh for each entry of a batch, whose columns are its instance attributes. */
export declare class InstanceGeometry extends InstancedBufferGeometry {
    #private;
    constructor(capacity: number, mesh: keyof typeof meshShapes | null);
    /** Takes a run of a batch's entries. */
    fill({ at, floats, words }: Batch, first: number, count: number): void;
}
/** The triangles of ribbons. */
export declare class RibbonGeometry extends BufferGeometry {
    #private;
    constructor(capacity: number);
    /** Takes a run of triangles. */
    fill({ data }: Vertices, first: number, count: number): void;
}
