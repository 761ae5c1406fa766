import type { Batch, Line } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** The attributes of a vertex: each one's name, size and offset. */
export declare const vertexLayout: readonly [readonly ["vertexPosition", 3, 0], readonly ["vertexColor", 4, 3], readonly ["vertexMapping", 4, 7]];
/** After its attributes, a vertex holds the entry of the batch that it belongs to. Only shading reads that. */
export declare const vertexRow = 11;
export declare const vertexSize = 12;
/** Vertices for what a GPU cannot draw as instances: ribbons, meshes and lines. */
export declare class Vertices extends Floats {
    #private;
    get count(): number;
    ribbons(batch: Batch, projection: Projection, picture: Size): void;
    /** Takes textured meshes. */
    meshes(batch: Batch, projection: Projection, picture: Size): void;
    readonly add: (corners: Float32Array) => void;
}
/** Fills vertices with cubes or shards. */
export declare function setSolids(vertices: Vertices, batch: Batch, projection: Projection): void;
/** Fills vertices with the two ends of one line after another. */
export declare function setLines(vertices: Vertices, lines: readonly Line[]): void;
