import { type BufferAttribute, BufferGeometry, InstancedBufferGeometry, InterleavedBuffer } from "three";
import { solids } from "../draw/solids.ts";
import { type Vertices } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
/** Has the first numbers of a buffer uploaded before it is next drawn. */
export declare function touch(buffer: BufferAttribute | InterleavedBuffer, count: number): void;
/** A built-in mesh, with flat normals. */
export declare function solidGeometry(name: keyof typeof solids): BufferGeometry;
/** A quad or a built-in mesh for each entry of a batch, whose columns are its instance attributes. */
export declare class Instances extends InstancedBufferGeometry {
    #private;
    constructor(room: number, mesh: keyof typeof solids | null);
    /** Takes a run of a batch's entries. */
    fill({ at, floats, words }: Batch, first: number, count: number): void;
}
/** The triangles of ribbons. */
export declare class Strips extends BufferGeometry {
    #private;
    constructor(room: number);
    /** Takes a run of triangles. */
    fill({ data }: Vertices, first: number, count: number): void;
}
