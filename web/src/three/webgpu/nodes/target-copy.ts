import {
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  FloatType,
  FramebufferTexture,
  LinearFilter,
  NoColorSpace,
  type Texture,
  UnsignedInt248Type,
  UnsignedIntType,
  Vector2,
  type WebGPURenderer,
} from "three/webgpu";
import { targetSize } from "../../target.ts";

const size = /* @__PURE__ */ new Vector2();

/** A copy of the colour or the depth drawn so far. A shader cannot read the target that it draws on. */
export class TargetCopy {
  #copy: Texture | undefined;
  #format: string = "";

  color(renderer: WebGPURenderer): Texture {
    const { type, format, colorSpace = NoColorSpace } = renderer.getRenderTarget()?.texture ?? {};
    const settings = { colorSpace, minFilter: LinearFilter, magFilter: LinearFilter, ...(format && { type, format }) };
    return this.#capture(renderer, FramebufferTexture, settings);
  }

  /** A copy needs the very same format. Without a depth texture, the target has the one that three.js picks. */
  depth(renderer: WebGPURenderer): Texture {
    const target = renderer.getRenderTarget();
    const hasStencil = target?.stencilBuffer ?? renderer.stencil;
    const {
      type = renderer.reversedDepthBuffer ? FloatType : hasStencil ? UnsignedInt248Type : UnsignedIntType,
      format = hasStencil ? DepthStencilFormat : DepthFormat,
    } = target?.depthTexture ?? {};
    return this.#capture(renderer, DepthTexture, { type, format });
  }

  dispose(): void {
    this.#copy?.dispose();
    this.#copy = undefined;
  }

  #capture(renderer: WebGPURenderer, Kind: new (width: number, height: number) => Texture, settings: object): Texture {
    const { x: width, y: height } = targetSize(renderer, size);
    const format = `${width} ${height} ${renderer.currentSamples} ${Object.values(settings)}`;
    if (!this.#copy || format !== this.#format) {
      this.dispose();
      this.#format = format;
      this.#copy = Object.assign(new Kind(width, height), settings);
    }
    renderer.copyFramebufferToTexture(this.#copy as FramebufferTexture);
    return this.#copy;
  }
}
