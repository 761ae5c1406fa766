import type { Level, ProgramSource } from "../draw/device.ts";
import { GLDevice } from "../gl/device.ts";
import { bindTexture } from "../gl/program.ts";
import { GL1Program } from "./program.ts";
import { createTexture, textureSizes, uploadLevels } from "./textures.ts";

/**
 * Draws with WebGL 1. The context must have the methods for vertex arrays and instancing under their names in
 * WebGL 2, as Phaser's has. It leaves the context's state to its caller, the unpack settings included.
 */
export class GL1Device extends GLDevice {
  readonly #backdrop: WebGLTexture;
  /** The size of the target, and so of its copy. */
  readonly #size: number[] = [1, 1, 0];

  constructor(gl: WebGLRenderingContext) {
    super(gl as WebGL2RenderingContext);
    if (!gl.getExtension("OES_texture_float")) throw new Error("mote: WebGL 1 needs the extension OES_texture_float");
    this.#backdrop = createTexture(gl, gl.LINEAR);
    textureSizes.set(this.#backdrop, this.#size);
  }

  override createTexture(levels: readonly Level[]): WebGLTexture {
    return uploadLevels(this.gl, levels);
  }

  override createProgram(source: ProgramSource): GL1Program {
    return new GL1Program(this.gl, source, this.#backdrop);
  }

  override begin(): void {
    super.begin();
    const [x, y, width, height] = this.gl.getParameter(this.gl.VIEWPORT);
    this.#size[0] = x + width;
    this.#size[1] = y + height;
  }

  override canCapture(): boolean {
    return true;
  }

  override capture(): void {
    const { gl } = this;
    bindTexture(gl, 2, this.#backdrop);
    gl.copyTexImage2D(gl.TEXTURE_2D, 0, this.isOpaque() ? gl.RGB : gl.RGBA, 0, 0, this.#size[0], this.#size[1], 0);
  }

  override dispose(): void {
    super.dispose();
    this.gl.deleteTexture(this.#backdrop);
  }
}
