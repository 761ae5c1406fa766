import type { Renderer } from "phaser";
import type { Affine } from "../draw/projection.ts";
import { BatchRenderer } from "../draw/renderer.ts";
import { missingSprite } from "../draw/sheet.ts";
import { GLDevice } from "../gl/device.ts";
import { GL1Device } from "../gl1/device.ts";
import { textureSizes } from "../gl1/textures.ts";
import type { Batch } from "../index.ts";
import { frameOf, placementOf } from "./frames.ts";
import type { Look } from "./look.ts";

function textureOf(value: unknown): WebGLTexture | null {
  const wrapper = frameOf(value)?.glTexture;
  if (!wrapper?.webGLTexture) return null;
  textureSizes.set(wrapper.webGLTexture, [wrapper.width, wrapper.height, 0]);
  return wrapper.webGLTexture;
}

/** Draws with Phaser's WebGL renderer. Phaser puts the context's state back after each Extern. */
export class WebGLBackend {
  readonly #renderer: Renderer.WebGL.WebGLRenderer;
  #batchRenderer: BatchRenderer<WebGLTexture> | null = null;

  constructor(renderer: Renderer.WebGL.WebGLRenderer) {
    this.#renderer = renderer;
    renderer.on("losewebgl", this.#onLost);
  }

  draw(batches: readonly Batch[], transform: Affine, look: Look, context: Renderer.WebGL.DrawingContext): void {
    const { gl } = this.#renderer;
    if (gl.isContextLost()) return;
    context.beginDraw();
    // A game may give Phaser a WebGL 2 context of its own.
    this.#batchRenderer ??= new BatchRenderer(
      "texStorage2D" in gl ? new GLDevice(gl as WebGL2RenderingContext) : new GL1Device(gl),
    );
    const { alpha, tint } = look;
    const color = [16, 8, 0].map((shift) => (((tint >> shift) & 255) / 255) * alpha);
    this.#batchRenderer.uniforms.set("tint", [...color, alpha]);
    this.#batchRenderer.draw(batches, {
      width: context.width,
      height: context.height,
      ySign: -1,
      transform,
      snap: look.snap,
      depthTest: false,
      shaders: look.shaders,
      texture: textureOf,
      source(name) {
        const frame = look.frame(name);
        if (!frame) throw missingSprite(name);
        const texture = textureOf(frame);
        return texture && { texture, placement: placementOf(frame) };
      },
      report: look.report,
    });
  }

  dispose(): void {
    this.#renderer.off("losewebgl", this.#onLost);
    this.#batchRenderer?.dispose();
  }

  readonly #onLost = (): void => {
    this.#batchRenderer = null;
  };
}
