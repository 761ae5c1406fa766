import { BufferGeometry, type Material } from "three";
/** What to draw in position of a built-in mesh. A three.js Mesh is one. */
export interface MeshOverride {
    /** A particle's size scales it, so make it 1 wide. The default is the built-in shape, which has no uv. */
    readonly geometry?: BufferGeometry;
    readonly material: Material | Material[];
}
