import { implicitResolve } from "../draw/blend.ts";
import { createTexture } from "./textures.ts";

/** Whether the target is a canvas with no alpha. */
export function isOpaque(gl: WebGL2RenderingContext): boolean {
  return !gl.getParameter(gl.FRAMEBUFFER_BINDING) && !gl.getContextAttributes()?.alpha;
}

/** The target's format. A copy of it needs the same one. */
function formatOf(gl: WebGL2RenderingContext): GLenum {
  const deep: Record<number, GLenum> = { 10: gl.RGB10_A2, 11: gl.R11F_G11F_B10F, 16: gl.RGBA16F, 32: gl.RGBA32F };
  return deep[gl.getParameter(gl.RED_BITS)] ?? (isOpaque(gl) || !gl.getParameter(gl.ALPHA_BITS) ? gl.RGB8 : gl.RGBA8);
}

/** A copy of the target, for the overlay blend and the games' shaders that read what is behind. */
export class Backdrop {
  readonly #gl: WebGL2RenderingContext;
  #texture: WebGLTexture | null = null;
  #framebuffer: WebGLFramebuffer | null = null;
  #sizeAndFormat: string = "";

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Whether the target can be copied in the middle of a pass. */
  canCapture(): boolean {
    const gl = this.#gl;
    const isMultisampled = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) && gl.getParameter(gl.SAMPLES) > 0;
    return !(isMultisampled && gl.getExtension(implicitResolve));
  }

  /** Copies the target, as far as the viewport reaches, to a texture on the active unit. */
  capture(): void {
    const gl = this.#gl;
    const [x, y, w, h] = gl.getParameter(gl.VIEWPORT);
    const [width, height] = [Math.max(x + w, 1), Math.max(y + h, 1)];
    const target = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const hostRead = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const format = formatOf(gl);
    const sizeAndFormat = `${width} ${height} ${format}`;
    if (sizeAndFormat !== this.#sizeAndFormat) {
      gl.deleteTexture(this.#texture);
      const filter = format === gl.RGBA32F ? gl.NEAREST : gl.LINEAR; // filtering that one takes an extension
      this.#texture = createTexture(gl, filter, () => gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height));
      this.#sizeAndFormat = sizeAndFormat;
    }
    gl.bindTexture(gl.TEXTURE_2D, this.#texture);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, target);
    if (target) {
      // Only a blit can read a framebuffer with several samples.
      this.#framebuffer ??= gl.createFramebuffer();
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
      gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture, 0);
      gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target);
    } else {
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    }
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, hostRead);
  }

  dispose(): void {
    this.#gl.deleteTexture(this.#texture);
    this.#gl.deleteFramebuffer(this.#framebuffer);
  }
}
