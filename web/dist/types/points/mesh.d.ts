import type { BirthPoint } from "../core/options.gen.ts";
/** A flat list of numbers, or an attribute of three.js. */
export type Attribute = ArrayLike<number> | {
    readonly count: number;
    getX(i: number): number;
    getY(i: number): number;
    getZ(i: number): number;
};
/** A surface of triangles, such as a BufferGeometry of three.js. */
export interface MeshGeometry {
    /** It needs position, and reads normal, color (linear red, green and blue from 0 to 1) and uv. */
    readonly attributes: Readonly<Record<string, unknown>>;
    /** Three positions for each triangle, anticlockwise from outside. Without it, they are taken in threes. */
    readonly index?: Attribute | null;
}
/** A picture that multiplies the colours, such as a Texture of three.js. With flipY, v is 0 at its bottom. */
export interface MeshTexture {
    readonly image: unknown;
    readonly flipY?: boolean;
}
/**
 * Returns points with normals and colours, spread evenly over a mesh by area, in the order of its triangles. The same
 * mesh always gives the same points.
 */
export declare function meshPoints(geometry: MeshGeometry, count: number, texture?: MeshTexture | null): BirthPoint[];
