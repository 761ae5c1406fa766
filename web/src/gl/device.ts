import type { Device, Level, ProgramSource } from "../draw/device.ts";
import { Backdrop, isOpaque } from "./backdrop.ts";
import { bindTexture, GLProgram, plainUnits } from "./program.ts";
import { uploadLevels } from "./textures.ts";

/** Draws with WebGL 2, and leaves the context's state to its caller. */
export class GLDevice implements Device<WebGLTexture> {
  protected readonly gl: WebGL2RenderingContext;
  readonly #backdrop: Backdrop;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.#backdrop = new Backdrop(gl);
  }

  createTexture(levels: readonly Level[]): WebGLTexture {
    return uploadLevels(this.gl, levels);
  }

  deleteTexture(texture: WebGLTexture): void {
    this.gl.deleteTexture(texture);
  }

  createProgram(source: ProgramSource): GLProgram {
    return new GLProgram(this.gl, source);
  }

  begin(): void {
    const gl = this.gl;
    gl.enable(gl.BLEND);
    gl.disable(gl.CULL_FACE);
    gl.blendEquation(gl.FUNC_ADD);
    // Even a unit that is not read must not hold the target, or a texture of another type.
    for (let unit = 0; unit < plainUnits; unit++) {
      bindTexture(gl, unit, null);
      gl.bindSampler?.(unit, null); // WebGL 1 has no sampler objects
    }
  }

  setDepth(test: boolean, write: boolean): void {
    const gl = this.gl;
    if (test) {
      gl.enable(gl.DEPTH_TEST);
      gl.depthMask(write);
    } else {
      gl.disable(gl.DEPTH_TEST);
    }
  }

  isOpaque(): boolean {
    return isOpaque(this.gl);
  }

  canCapture(): boolean {
    return this.#backdrop.canCapture();
  }

  capture(): void {
    this.gl.activeTexture(this.gl.TEXTURE2);
    this.#backdrop.capture();
  }

  dispose(): void {
    this.#backdrop.dispose();
  }
}
