import { State, type Texture, type WebGLRenderer } from "pixi.js";
import { GLDevice } from "../gl/device.ts";
import type { Backend } from "./bridge.ts";

export class WebGLBackend implements Backend<WebGLTexture> {
  readonly #renderer: WebGLRenderer;
  readonly #state: State = State.for2d();

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  createDevice(): GLDevice {
    return new GLDevice(this.#renderer.gl as WebGL2RenderingContext);
  }

  upload(texture: Texture): WebGLTexture {
    const textures = this.#renderer.texture;
    textures.resetState();
    textures.bind(texture, 0);
    return textures.getGlSource(texture.source).texture;
  }

  /** PixiJS caches the context's state. So blending and culling are set through it, and its other caches are reset after. */
  interrupt(draw: () => void): void {
    const renderer = this.#renderer;
    const { gl, state } = renderer;
    if (gl.isContextLost()) return;
    state.set(this.#state);
    try {
      draw();
    } finally {
      // Once its cache is reset, PixiJS would not unbind a texture before drawing to it, so all are unbound here.
      for (let unit = 0; unit < renderer.limits.maxTextures; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, null);
      }
      renderer.texture.resetState();
      renderer.shader.resetState();
      renderer.geometry.resetState();
      renderer.buffer.resetState();
      state.setBlendMode("add");
      state.setBlendMode("normal");
    }
  }
}
