import {
  DepthTexture,
  NoColorSpace,
  RGBFormat,
  type Texture,
  UnsignedByteType,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { implicitResolve } from "../../draw/blend.ts";
import type { SceneBuffers } from "../backend.ts";
import { targetSize } from "../target.ts";

const area = /* @__PURE__ */ new Vector4();
const size = /* @__PURE__ */ new Vector2();

/** A copy of the colour or the depth drawn so far. A shader cannot read the target that it draws on. */
class TargetCopy {
  #copy: WebGLRenderTarget | undefined;
  #format: string = "";

  /** Copies the current viewport. For depth, the target must have a depth texture. */
  capture(renderer: WebGLRenderer, what: "color" | "depth"): Texture {
    const target = renderer.getRenderTarget();
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const depth = what === "depth" ? target?.depthTexture : null;
    const { x: width, y: height } = targetSize(renderer, size);
    const original = depth ?? target?.texture;
    // A headset's target says that it is sRGB, but the GPU does not convert it.
    const colorSpace = original && target && !("isXRRenderTarget" in target) ? original.colorSpace : NoColorSpace;
    const format = `${width} ${height} ${original?.type} ${original?.format} ${colorSpace}`;
    if (!this.#copy || format !== this.#format) {
      this.dispose();
      this.#format = format;
      this.#copy = new WebGLRenderTarget(width, height, { depthBuffer: !!depth, stencilBuffer: target?.stencilBuffer });
      if (depth) this.#copy.depthTexture = new DepthTexture(width, height);
      // A blit from several samples needs the very same format.
      const texture = this.#copy.depthTexture ?? this.#copy.texture;
      if (original) Object.assign(texture, { type: original.type, format: original.format, colorSpace });
      // A copy cannot have a channel that the canvas lacks.
      else if (!gl.getContextAttributes()?.alpha) Object.assign(texture, { format: RGBFormat, internalFormat: "RGB8" });
    }

    const { state } = renderer;
    const current = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    renderer.initRenderTarget(this.#copy);
    const { __webglFramebuffer } = renderer.properties.get(this.#copy) as { __webglFramebuffer: WebGLFramebuffer };
    const { x, y, z, w } = renderer.getCurrentViewport(area);
    state.bindFramebuffer(gl.FRAMEBUFFER, current);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, current);
    if (!target) {
      renderer.copyFramebufferToTexture(this.#copy.texture);
      return this.#copy.texture;
    }
    // three.js's own copies cannot read a target with several samples in the middle of a pass.
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, __webglFramebuffer);
    const bit = depth ? gl.DEPTH_BUFFER_BIT : gl.COLOR_BUFFER_BIT;
    gl.blitFramebuffer(x, y, x + z, y + w, x, y, x + z, y + w, bit, gl.NEAREST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, current);
    return this.#copy.depthTexture ?? this.#copy.texture;
  }

  dispose(): void {
    this.#copy?.dispose();
    this.#copy = undefined;
  }
}

export class WebGLSceneBuffers implements SceneBuffers {
  opaque: boolean = false;
  softness: number = 0;
  depthTexture: Texture | null = null;
  readonly #color: TargetCopy = new TargetCopy();
  readonly #depth: TargetCopy = new TargetCopy();
  #copied: Texture | null = null;
  #frame: number = -1;
  #eye: object | null = null;

  canCopy(renderer: WebGLRenderer): boolean {
    const target = renderer.getRenderTarget();
    if (!target || !renderer.extensions.has(implicitResolve)) return true;
    // A headset's own framebuffer has the context's antialiasing, although its target may report no samples.
    return !target.samples && !("isXRRenderTarget" in target && renderer.getContextAttributes()?.antialias);
  }

  isUnbounded(renderer: WebGLRenderer): boolean {
    const target = renderer.getRenderTarget();
    return !!target && target.texture.type !== UnsignedByteType;
  }

  /** Before r175, reversed depth left clip space unchanged. */
  clipsZeroToOne(renderer: WebGLRenderer): boolean {
    if (!renderer.state.buffers.depth.getReversed()) return false;
    const { CLIP_DEPTH_MODE_EXT, ZERO_TO_ONE_EXT } = renderer.extensions.get("EXT_clip_control") as Record<
      string,
      GLenum
    >;
    return renderer.getContext().getParameter(CLIP_DEPTH_MODE_EXT) === ZERO_TO_ONE_EXT;
  }

  color(renderer: WebGLRenderer): Texture {
    return this.#color.capture(renderer, "color");
  }

  depth(renderer: WebGLRenderer, eye: object): Texture | null {
    const attached = renderer.getRenderTarget()?.depthTexture;
    if (!attached || (this.depthTexture && this.depthTexture !== attached)) return this.depthTexture;
    if (!this.canCopy(renderer)) return null;
    const { frame } = renderer.info.render;
    if (frame !== this.#frame || eye !== this.#eye) this.#copied = this.#depth.capture(renderer, "depth");
    this.#frame = frame;
    this.#eye = eye;
    return this.#copied;
  }

  dispose(): void {
    this.#color.dispose();
    this.#depth.dispose();
  }
}
