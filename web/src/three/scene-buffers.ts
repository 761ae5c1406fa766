import {
  DepthTexture,
  NoColorSpace,
  type Object3D,
  type Scene,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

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

/** A copy of the colour or the depth drawn so far. A shader cannot read the target that it draws on. */
export class TargetCopy {
  #copy: WebGLRenderTarget | undefined;
  #shape: string = "";

  /** Copies the current viewport. For depth, the target must have a depth texture. */
  capture(renderer: WebGLRenderer, what: "color" | "depth"): Texture {
    const target = renderer.getRenderTarget();
    const depth = what === "depth" ? target?.depthTexture : null;
    const { x: width, y: height } = targetSize(renderer, size);
    const like = depth ?? target?.texture;
    // A headset's target says that it is sRGB, but the GPU does not convert it.
    const colorSpace = like && target && !("isXRRenderTarget" in target) ? like.colorSpace : NoColorSpace;
    const shape = `${width} ${height} ${like?.type} ${like?.format} ${colorSpace}`;
    if (!this.#copy || shape !== this.#shape) {
      this.dispose();
      this.#shape = shape;
      this.#copy = new WebGLRenderTarget(width, height, { depthBuffer: !!depth, stencilBuffer: target?.stencilBuffer });
      if (depth) this.#copy.depthTexture = new DepthTexture(width, height);
      // A blit from several samples needs the very same format.
      const texture = this.#copy.depthTexture ?? this.#copy.texture;
      if (like) Object.assign(texture, { type: like.type, format: like.format, colorSpace });
    }

    // three.js's own copies cannot read a target with several samples in the middle of a pass.
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const { state } = renderer;
    const current = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    renderer.initRenderTarget(this.#copy);
    const { __webglFramebuffer } = renderer.properties.get(this.#copy) as { __webglFramebuffer: WebGLFramebuffer };
    const { x, y, z, w } = renderer.getCurrentViewport(area);
    state.bindFramebuffer(gl.FRAMEBUFFER, current);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, current);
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

/** What the pieces of one object read of the scene behind them. */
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

  /** The host's depth texture, or a copy of the target's own, made once for each eye. */
  depth(renderer: WebGLRenderer, eye: object): Texture | null {
    const attached = renderer.getRenderTarget()?.depthTexture;
    if (!attached || (this.depthTexture && this.depthTexture !== attached)) return this.depthTexture;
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
