import { type Container, Matrix, type Renderer, State, Texture, type WebGLRenderer } from "pixi.js";
import type { Shader } from "../draw/shading.ts";
import { BatchRenderer } from "../gl/renderer.ts";
import type { Batch } from "../index.ts";
import { placementOf } from "./placement.ts";

const bridges = new WeakMap<Renderer, Bridge>();

/** Draws in the middle of a PixiJS frame. All of a renderer's containers share one, which lasts as long as it does. */
export class Bridge {
  readonly #renderer: WebGLRenderer;
  readonly #state: State = State.for2d();
  readonly #matrix: Matrix = new Matrix();
  #batchRenderer: BatchRenderer | null = null;

  static of(renderer: Renderer): Bridge {
    const bridge = bridges.get(renderer) ?? new Bridge(renderer);
    bridges.set(renderer, bridge);
    return bridge;
  }

  private constructor(renderer: Renderer) {
    if (!("gl" in renderer) || renderer.context.webGLVersion !== 2) {
      throw new Error('mote: MoteContainer needs WebGL 2; give PixiJS the option preference: "webgl"');
    }
    this.#renderer = renderer;
    renderer.runners.contextChange.add(this);
    renderer.runners.destroy.add(this);
  }

  /** PixiJS calls this when a lost context is back. */
  contextChange(): void {
    this.#batchRenderer = null;
  }

  /** PixiJS calls this when the renderer is destroyed. */
  destroy(): void {
    this.#batchRenderer?.dispose();
  }

  draw(
    batches: readonly Batch[],
    node: Container & { snap: boolean; shaders: Record<string, Shader> },
    find: (name: string) => Texture | undefined,
  ): void {
    const renderer = this.#renderer;
    const { gl, state, texture: textures } = renderer;
    if (gl.isContextLost()) return;
    const { uProjectionMatrix, uWorldTransformMatrix, uWorldColorAlpha } = renderer.globalUniforms.uniformGroup
      .uniforms as { uProjectionMatrix: Matrix; uWorldTransformMatrix: Matrix; uWorldColorAlpha: Float32Array };
    const { width, height } = renderer.renderTarget.viewport;
    const ySign = Math.sign(uProjectionMatrix.d);
    const { a, b, c, d, tx, ty } = this.#matrix
      .set(width / 2, 0, 0, (ySign * height) / 2, width / 2, height / 2)
      .append(uProjectionMatrix)
      .append(uWorldTransformMatrix)
      .append(node.groupTransform);
    const alpha = node.groupAlpha;
    const tint = [0, 8, 16].map((shift, k) => (((node.groupColor >> shift) & 255) / 255) * alpha * uWorldColorAlpha[k]);

    const upload = (texture: Texture): WebGLTexture => {
      textures.resetState();
      textures.bind(texture, 0);
      return textures.getGlSource(texture.source).texture;
    };

    // PixiJS caches the context's state. So blending and culling are set through it, and its other caches are reset after.
    state.set(this.#state);
    try {
      this.#batchRenderer ??= new BatchRenderer(gl as WebGL2RenderingContext);
      this.#batchRenderer.uniforms.set("tint", [...tint, alpha * uWorldColorAlpha[3]]);
      this.#batchRenderer.draw(batches, {
        width,
        height,
        ySign,
        transform: { a, b, c, d, e: tx, f: ty },
        snap: node.snap,
        depthTest: false,
        shaders: node.shaders,
        texture: (value) => (value instanceof Texture && !value.destroyed ? upload(value) : null),
        source: (name) => {
          const texture = find(name);
          return texture ? { texture: upload(texture), placement: placementOf(texture) } : null;
        },
      });
    } finally {
      // Once its cache is reset, PixiJS would not unbind a texture before drawing to it, so all are unbound here.
      for (let unit = 0; unit < renderer.limits.maxTextures; unit++) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, null);
      }
      textures.resetState();
      renderer.shader.resetState();
      renderer.geometry.resetState();
      renderer.buffer.resetState();
      state.setBlendMode("add");
      state.setBlendMode("normal");
    }
  }
}
