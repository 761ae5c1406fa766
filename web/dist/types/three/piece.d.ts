import { type BufferGeometry, type Camera, Mesh, type Scene, ShaderMaterial, type Texture, type WebGLRenderer } from "three";
import { Uniforms } from "../draw/uniforms.ts";
import type { Batch, Material } from "../index.ts";
import { type Surroundings } from "./behind.ts";
import type { Source } from "./sheets.ts";
/** Draws one batch with mote's own shaders. */
export declare class Piece<G extends BufferGeometry> extends Mesh<G, ShaderMaterial[]> {
    #private;
    readonly values: Uniforms;
    constructor(geometry: G, kind: Material["kind"], surroundings: Surroundings);
    /** Whether it hides what is behind it from whatever is drawn later. */
    get solid(): boolean;
    dress(batch: Batch, frames: Texture | null, source: Source | null, nearFade: number): void;
    onBeforeRender(renderer: WebGLRenderer, _scene: Scene, eye: Camera): void;
    dispose(): void;
}
