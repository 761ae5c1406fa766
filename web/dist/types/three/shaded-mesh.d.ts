import type { WebGLRenderer } from "three";
import type { Floats } from "../draw/floats.ts";
import { type Shader } from "../draw/shading.ts";
import type { Material } from "../index.ts";
import type { Backend, SceneBuffers } from "./backend.ts";
import { BatchMesh } from "./batch-mesh.ts";
import { type InstanceGeometry, type RibbonGeometry } from "./geometry.ts";
import type { Source } from "./sheets.ts";
/** The sources of games' shaders that did not compile. Their batches get the usual shading. */
export declare const failed: Set<string>;
/** Draws one batch whose material has shading. */
export declare class ShadedMesh extends BatchMesh<InstanceGeometry | RibbonGeometry> {
    #private;
    constructor(geometry: InstanceGeometry | RibbonGeometry, kind: Material["kind"], backend: Backend, buffers: SceneBuffers, game: string, capacity: number);
    /** Takes a run of attributes. The sources are those of picturesOf's pictures. */
    setShading(material: Material, sources: (Source | null | undefined)[], shader: Shader | undefined, attributes: Floats, first: number, count: number): void;
    /** three.js compiles a shader when it first draws with it, and keeps the messages. */
    onAfterRender(renderer: WebGLRenderer): void;
}
