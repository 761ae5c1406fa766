import { spriteAttributes } from "../draw/attributes.gen.ts";
import { type Inputs, type ProgramSource, samplers } from "../draw/device.ts";
import { shadingLayout } from "../draw/shading.ts";
import { GLProgram } from "../gl/program.ts";
import type { Batch } from "../index.ts";
import { toVersion100, vertexIndex } from "./glsl.ts";
import { textureSizes } from "./textures.ts";

const vertexIndexLocation = spriteAttributes.length + shadingLayout.length;

/** A program of WebGL 1. */
export class GL1Program extends GLProgram {
  readonly #backdrop: WebGLTexture;
  readonly #vertexIndices: WebGLBuffer | null = null;
  readonly #sizeLocations: Map<string, WebGLUniformLocation | null> = new Map();

  constructor(gl: WebGL2RenderingContext, source: ProgramSource, backdrop: WebGLTexture) {
    super(gl, source);
    this.#backdrop = backdrop;
    if (this.fault) return;
    for (const [unit, name] of samplers.entries()) {
      gl.uniform1i(gl.getUniformLocation(this.program, `${name}.texels`), unit);
    }
    if (!source.sprites) return;
    this.#vertexIndices = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#vertexIndices);
    gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 1, 2, 3), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(vertexIndexLocation);
    gl.vertexAttribPointer(vertexIndexLocation, 1, gl.FLOAT, false, 0, 0);
  }

  override setUniforms(
    values: Record<string, unknown>,
    textureOf: (value: unknown) => WebGLTexture | null,
  ): string | undefined {
    const fault = super.setUniforms(values, textureOf);
    for (const name in values) this.#setSize(name, textureOf(values[name]));
    return fault;
  }

  override load(inputs: Inputs<WebGLTexture>, batch?: Batch): void {
    super.load(inputs, batch);
    for (let unit = 0; unit < samplers.length; unit++) this.#setSize(samplers[unit], inputs.textures[unit]);
    this.#setSize("backdrop", this.#backdrop);
  }

  override dispose(): void {
    super.dispose();
    this.gl.deleteBuffer(this.#vertexIndices);
  }

  protected override shaderText(text: string, isFragment: boolean): string {
    return toVersion100(text, isFragment);
  }

  protected override link(): void {
    this.gl.bindAttribLocation(this.program, vertexIndexLocation, vertexIndex);
    super.link();
  }

  protected override write(offset: number, data: Float32Array | Uint32Array, start: number, length: number): void {
    this.gl.bufferSubData(this.gl.ARRAY_BUFFER, offset, data.subarray(start, start + length));
  }

  protected override pointAtIntegers(location: number, offset: number): void {
    this.gl.vertexAttribPointer(location, 4, this.gl.UNSIGNED_BYTE, false, 0, offset);
  }

  /** Tells the shaders the size of a sampler's texture. */
  #setSize(sampler: string, texture: WebGLTexture | null): void {
    const size = texture && textureSizes.get(texture);
    if (!size) return;
    const locations = this.#sizeLocations;
    if (!locations.has(sampler)) locations.set(sampler, this.gl.getUniformLocation(this.program, `${sampler}.size`));
    this.gl.uniform3fv(locations.get(sampler) ?? null, size);
  }
}
