import { type Texture, UnsignedByteType, WebGPUCoordinateSystem, type WebGPURenderer } from "three/webgpu";
import type { SceneBuffers } from "../../backend.ts";
import { holdsSRGB } from "./srgb-passes.ts";
import { TargetCopy } from "./target-copy.ts";

export class WebGPUSceneBuffers implements SceneBuffers<WebGPURenderer> {
  opaque: boolean = false;
  softness: number = 0;
  depthTexture: Texture | null = null;
  readonly #color: TargetCopy = new TargetCopy();
  readonly #depth: TargetCopy = new TargetCopy();
  #copied: Texture | null = null;
  #render: number = -1;

  /** A headset's frame is not copied. It may have a layer for each eye, and its GPU may lose the depths. */
  canCopy({ xr }: WebGPURenderer): boolean {
    return !xr.isPresenting;
  }

  isUnbounded(renderer: WebGPURenderer): boolean {
    const target = renderer.getRenderTarget();
    return !!target && target.texture.type !== UnsignedByteType && !holdsSRGB(renderer);
  }

  clipsZeroToOne(renderer: WebGPURenderer): boolean {
    return renderer.coordinateSystem === WebGPUCoordinateSystem || renderer.reversedDepthBuffer;
  }

  color(renderer: WebGPURenderer): Texture {
    return this.#color.color(renderer);
  }

  depth(renderer: WebGPURenderer): Texture | null {
    const target = renderer.getRenderTarget();
    if (this.depthTexture && this.depthTexture !== target?.depthTexture) return this.depthTexture;
    if (!(target?.depthBuffer ?? renderer.depth) || !this.canCopy(renderer)) return null;
    if (this.#render !== renderer.info.calls) this.#copied = this.#depth.depth(renderer);
    this.#render = renderer.info.calls;
    return this.#copied;
  }

  dispose(): void {
    this.#color.dispose();
    this.#depth.dispose();
  }
}
