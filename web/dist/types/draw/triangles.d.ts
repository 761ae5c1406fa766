import type { Batch, Line } from "../index.ts";
import { Floats } from "./floats.ts";
import type { Projection } from "./projection.ts";
import { type Size } from "./sheet.ts";
/** The attributes of a vertex: each one's name, size and offset. */
export declare const vertexLayout: readonly [readonly ["vertexPosition", 3, 0], readonly ["vertexColor", 4, 3], readonly ["vertexMapping", 4, 7]];
export declare const vertexSize = 11;
/** Vertices for what a GPU cannot draw as instances: ribbons, sorted meshes and lines. */
export declare class Vertices extends Floats {
    #private;
    get count(): number;
    ribbons(batch: Batch, projection: Projection, picture: Size): void;
    meshes(batch: Batch, projection: Projection): void;
    /** Holds the two ends of one line after another. */
    lines(lines: readonly Line[]): void;
}
