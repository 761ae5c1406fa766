import { type BufferGeometry, type Camera, Mesh, type Scene, type ShaderMaterial, type Texture, type WebGLRenderer } from "three";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Blend, Material } from "../index.ts";
import type { Backend, SceneBuffers } from "./backend.ts";
import type { Source } from "./sheets.ts";
/** Draws one batch with mote's own shaders. */
export declare class BatchMesh<G extends BufferGeometry> extends Mesh<G, ShaderMaterial[]> {
    #private;
    readonly values: Uniforms;
    /** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
    constructor(geometry: G, kind: Material["kind"], backend: Backend, sceneBuffers: SceneBuffers, game?: string | null);
    /** Whether it hides what is behind it from whatever is drawn later. */
    get writesDepth(): boolean;
    /** Null for blend factors. */
    get blend(): Blend | null;
    setBatch(batch: Batch, frames: Texture | null, source: Source | null, nearFade: number): void;
    /** Lists the second pass first, for a renderer that draws its list backwards. */
    orderPasses(backwards: boolean): void;
    onBeforeRender(renderer: WebGLRenderer, _scene: Scene, eye: Camera): void;
    dispose(): void;
}
