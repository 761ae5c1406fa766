import type { WebGLRenderer } from "three";
import type { Floats } from "../draw/floats.ts";
import { rows, type Shader, setShading, shaderError, shadingLayout, shadingSize } from "../draw/shading.ts";
import type { Material, Shading } from "../index.ts";
import type { Backend, SceneBuffers } from "./backend.ts";
import { BatchMesh } from "./batch-mesh.ts";
import { type InstanceGeometry, Interleaved, type RibbonGeometry } from "./geometry.ts";
import type { Source } from "./sheets.ts";

/** The sources of games' shaders that did not compile. Their batches get the usual shading. */
export const failed = new Set<string>();

/** Draws one batch whose material has shading. */
export class ShadedMesh extends BatchMesh<InstanceGeometry | RibbonGeometry> {
  readonly #attributes: Interleaved;
  readonly #shading: Float32Array = new Float32Array(4 * rows.count);
  readonly #backend: Backend;
  readonly #game: string;
  #name: string = "";

  constructor(
    geometry: InstanceGeometry | RibbonGeometry,
    kind: Material["kind"],
    backend: Backend,
    buffers: SceneBuffers,
    game: string,
    capacity: number,
  ) {
    super(geometry, kind, backend, buffers, game);
    this.#backend = backend;
    this.#attributes = new Interleaved(geometry, shadingLayout, shadingSize, capacity);
    this.#game = game;
    this.#set({ shading: this.#shading, mask: null, dissolveMask: null });
  }

  /** Takes a run of attributes. The sources are those of picturesOf's pictures. */
  setShading(
    material: Material,
    sources: (Source | null | undefined)[],
    shader: Shader | undefined,
    attributes: Floats,
    first: number,
    count: number,
  ): void {
    this.#name = (material.shading as Shading).shader;
    this.#attributes.fill(attributes, first, count);
    setShading(this.#shading, material, sources);
    this.#set({ ...shader?.uniforms, mask: sources[1]?.texture, dissolveMask: sources[2]?.texture });
  }

  /** three.js compiles a shader when it first draws with it, and keeps the messages. */
  override onAfterRender(renderer: WebGLRenderer): void {
    const fault = this.#backend.faultOf(renderer, this.material[0]);
    if (!fault || failed.has(this.#game)) return;
    failed.add(this.#game);
    reportError(shaderError(this.#name, `did not compile: ${fault}`));
  }

  #set(values: Record<string, unknown>): void {
    for (const name in values) this.material[0].uniforms[name] = { value: values[name] };
  }
}
