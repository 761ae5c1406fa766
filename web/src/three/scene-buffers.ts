import {
  DepthTexture,
  NoColorSpace,
  type Object3D,
  RGBFormat,
  type Scene,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { implicitResolve } from "../draw/blend.ts";

const area = /* @__PURE__ */ new Vector4();
const size = /* @__PURE__ */ new Vector2();

/** Sets out to the size in pixels of what a renderer is drawing on. */
export function targetSize(renderer: WebGLRenderer, out: Vector2): Vector2 {
  const target = renderer.getRenderTarget();
  return target ? out.set(target.width, target.height) : renderer.getDrawingBufferSize(out);
}

/** Whether the scene that holds an object starts each frame opaque. Over a headset's camera picture it does not. */
export function isOpaque(renderer: WebGLRenderer, object: Object3D): boolean {
  if (object.parent) return isOpaque(renderer, object.parent);
  if (renderer.xr.getEnvironmentBlendMode() === "alpha-blend") return false;
  return !!(object as Scene).background || renderer.getClearAlpha() === 1;
}

/** Whether clip space's z runs from 0 to 1, and not from -1. Before r175, reversed depth left it unchanged. */
export function clipsZeroToOne(renderer: WebGLRenderer): boolean {
  if (!renderer.state.buffers.depth.getReversed()) return false;
  const { CLIP_DEPTH_MODE_EXT, ZERO_TO_ONE_EXT } = renderer.extensions.get("EXT_clip_control") as Record<
    string,
    GLenum
  >;
  return renderer.getContext().getParameter(CLIP_DEPTH_MODE_EXT) === ZERO_TO_ONE_EXT;
}

/** Whether the target can be copied in the middle of a render. */
export function canCopyTarget(renderer: WebGLRenderer): boolean {
  const target = renderer.getRenderTarget();
  if (!target || !renderer.extensions.has(implicitResolve)) return true;
  // A headset's own framebuffer has the context's antialiasing, although its target may report no samples.
  return !target.samples && !("isXRRenderTarget" in target && renderer.getContextAttributes()?.antialias);
}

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

/** The colour and depth of the scene drawn so far, as one camera's meshes read them. */
export class SceneBuffers {
  /** Nothing of the page shows through the scene. */
  opaque: boolean = false;
  softness: number = 0;
  depthTexture: Texture | null = null;
  readonly #color: TargetCopy = new TargetCopy();
  readonly #depth: TargetCopy = new TargetCopy();
  #copied: Texture | null = null;
  #frame: number = -1;
  #eye: object | null = null;

  color(renderer: WebGLRenderer): Texture {
    return this.#color.capture(renderer, "color");
  }

  /** The host's depth texture, or a copy of the target's own, made once for each eye. Null if there is none. */
  depth(renderer: WebGLRenderer, eye: object): Texture | null {
    const attached = renderer.getRenderTarget()?.depthTexture;
    if (!attached || (this.depthTexture && this.depthTexture !== attached)) return this.depthTexture;
    if (!canCopyTarget(renderer)) return null;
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
