import { type BufferGeometry, InstancedMesh, type Material } from "three";
import type { Batch } from "../index.ts";
/** What to draw in place of a built-in mesh. A three.js Mesh is one. */
export interface Debris {
    /** A particle's size scales it, so make it 1 wide. The default is the built-in shape, which has no uv. */
    readonly geometry?: BufferGeometry;
    readonly material: Material | Material[];
}
/** A batch of meshes in the host's geometry and material. */
export declare class HostMeshes extends InstancedMesh {
    #private;
    constructor(room: number, name: "cube" | "shard");
    /** The host's material has no alpha for each instance, so a mesh shrinks where it would fade. */
    fill({ floats, words, at, length, material, view }: Batch, debris: Debris, nearFade: number): void;
    dispose(): void;
}
