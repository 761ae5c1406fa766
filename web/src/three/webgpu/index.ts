import { type Camera, NoToneMapping, type WebGPURenderer } from "three/webgpu";
import { flag } from "../../core/check.ts";
import type { World } from "../../index.ts";
import { BatchMesh } from "../batch-mesh.ts";
import { type MoteObjectOptions as SharedOptions, WorldObject } from "../object.ts";
import { backend, SRGBPasses } from "./nodes/index.ts";

export type { Shader } from "../../draw/shading.ts";
export type { MeshOverride } from "../host-meshes.ts";

export interface MoteObjectOptions extends SharedOptions {
  /** Blends in linear light on a canvas too, as on a render target. That saves two passes over the whole frame. */
  linear?: boolean;
}

/** Draws a 3D world in a three.js scene, with WebGPURenderer. One unit is a metre. */
export class MoteObject extends WorldObject<WebGPURenderer> {
  linear: boolean;
  readonly #passes: SRGBPasses = new SRGBPasses();
  #renderer: WebGPURenderer | null = null;

  constructor(world: World, options: MoteObjectOptions = {}) {
    super(world, options, backend as never, { linear: flag });
    this.linear = options.linear ?? false;
    // A render comes to the passes after the first child has shown the meshes for its camera.
    const [{ children: meshes }] = this.children;
    this.#passes.update = () => {
      const renderer = this.#renderer;
      if (!renderer) return;
      const shown = meshes.filter((mesh) => mesh instanceof BatchMesh).filter(({ visible }) => visible);
      this.#passes.arrange(renderer, this.#blendsInSRGB(renderer) ? shown : []);
    };
    this.add(this.#passes);
  }

  override update(renderer: WebGPURenderer, camera: Camera): void {
    super.update(renderer, camera);
    this.#renderer = renderer;
    this.#passes.layers = this.layers;
  }

  override dispose(): void {
    this.#renderer = null;
    this.#passes.dispose();
    super.dispose();
  }

  /** Whether the target is the renderer's own, whose light goes to a canvas with no tone mapping. */
  #blendsInSRGB(renderer: WebGPURenderer): boolean {
    if (this.linear || renderer.toneMapping !== NoToneMapping || renderer.xr.isPresenting) return false;
    return "isPostProcessingRenderTarget" in (renderer.getRenderTarget() ?? {});
  }
}
