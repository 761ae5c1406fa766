import { type Camera, Layers, type Object3D, type Texture, type WebGLRenderer } from "three";
import type { Report } from "../draw/report.ts";
import type { Backend } from "./backend.ts";
import { CameraAdapter } from "./camera.ts";
import type { WorldObject } from "./object.ts";
import { type Sheets } from "./sheets.ts";
/** The meshes that draw a world for one camera: culled, sorted and facing as that camera sees it. */
export declare class CameraMeshes {
    #private;
    readonly adapter: CameraAdapter;
    /** The options come from owner, and the meshes are added to parent. */
    constructor(owner: WorldObject, parent: Object3D, sheets: Sheets, backend: Backend, report: Report);
    /** Takes the world's batches. With screenSpace false, it leaves out those that are placed on the screen. */
    fill(renderer: WebGLRenderer, camera: Camera, depthTexture: Texture | null, screenSpace: boolean): void;
    /** Makes the meshes visible to the render that is starting with a camera. */
    show(renderer: WebGLRenderer, camera: Camera, layers: Layers): void;
    hide(): void;
    dispose(): void;
}
/** Returns layers that pass what the given ones do, but of an ArrayCamera's cameras only one. */
export declare function layersOfOne(layers: Layers, camera: Camera, cameras: readonly Camera[]): Layers;
