import { type BufferAttribute, BufferGeometry, InstancedBufferGeometry, InterleavedBuffer } from "three";
import type { Floats } from "../draw/floats.ts";
import { type Vertices } from "../draw/triangles.ts";
import type { Batch } from "../index.ts";
import type { Backend } from "./backend.ts";
/** Makes three.js upload the first numbers of a buffer before it next draws it. */
export declare function markForUpload(buffer: BufferAttribute | InterleavedBuffer, count: number): void;
type Corners = Record<"vertices" | "triangles", ArrayLike<number>>;
/** A cube or a shard, with flat normals. */
export declare function solidGeometry({ vertices, triangles }: Corners): BufferGeometry;
/** A quad, a cube or a shard for each entry of a batch, whose columns are its instance attributes. */
export declare class InstanceGeometry extends InstancedBufferGeometry {
    #private;
    constructor(backend: Backend, capacity: number, isSolid: boolean);
    /** Takes a run of a batch's entries. */
    fill(batch: Batch, first: number, count: number): void;
}
/** Attributes of a geometry that lie side by side in one buffer. */
export declare class Interleaved {
    #private;
    /** The layout has each attribute's name, size and offset. They are for each instance, if the geometry has those. */
    constructor(geometry: BufferGeometry, layout: readonly (readonly [string, number, number])[], stride: number, capacity: number);
    /** Takes a run of entries. */
    fill({ data }: Floats, first: number, count: number): void;
}
/** The triangles of ribbons, or of textured meshes. */
export declare class RibbonGeometry extends BufferGeometry {
    #private;
    /** The capacity is in vertices. */
    constructor(capacity: number);
    /** Takes a run of vertices. */
    fill(vertices: Vertices, first: number, count: number): void;
}
export {};
