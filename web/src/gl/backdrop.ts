import { createTexture } from "./textures.ts";

/** Whether the target is a canvas with no alpha. */
export function isOpaque(gl: WebGL2RenderingContext): boolean {
  return !gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) && !gl.getContextAttributes()?.alpha;
}

/** A copy of the target, for the overlay blend, whose shader has to read what is behind. */
export class Backdrop {
  readonly #gl: WebGL2RenderingContext;
  #texture: WebGLTexture | null = null;
  #framebuffer: WebGLFramebuffer | null = null;
  #shape: string = "";

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Copies the target, as far as the viewport reaches, to a texture on the active unit. */
  capture(): void {
    const gl = this.#gl;
    const [x, y, w, h] = gl.getParameter(gl.VIEWPORT);
    const [width, height] = [Math.max(x + w, 1), Math.max(y + h, 1)];
    const target = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const hostRead = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const format = isOpaque(gl) ? gl.RGB8 : gl.RGBA8;
    const shape = `${width} ${height} ${format}`;
    if (shape !== this.#shape) {
      gl.deleteTexture(this.#texture);
      this.#texture = createTexture(gl, gl.NEAREST, () => gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height));
      this.#shape = shape;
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
