import { type BufferGeometry, type Camera, Mesh, type Scene, ShaderMaterial, type Texture, type WebGLRenderer } from "three";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Material } from "../index.ts";
import { type SceneBuffers } from "./scene-buffers.ts";
import type { Source } from "./sheets.ts";
/** Draws one batch with mote's own shaders. */
export declare class BatchMesh<G extends BufferGeometry> extends Mesh<G, ShaderMaterial[]> {
    #private;
    readonly values: Uniforms;
    constructor(geometry: G, kind: Material["kind"], sceneBuffers: SceneBuffers);
    /** Whether it hides what is behind it from whatever is drawn later. */
    get writesDepth(): boolean;
    setBatch(batch: Batch, frames: Texture | null, source: Source | null, nearFade: number): void;
    /** Lists the second pass first, for a renderer that draws its list backwards. */
    orderPasses(backwards: boolean): void;
    onBeforeRender(renderer: WebGLRenderer, _scene: Scene, eye: Camera): void;
    dispose(): void;
}
