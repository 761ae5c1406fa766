import { spriteAttributes } from "../draw/attributes.gen.ts";
import type { Factors } from "../draw/blend.ts";
import { type Inputs, type Program, type ProgramSource, samplers } from "../draw/device.ts";
import { shadingLayout, shadingSize } from "../draw/shading.ts";
import { vertexLayout, vertexSize } from "../draw/triangles.ts";
import type { Batch, Factor } from "../index.ts";
import { GameUniforms } from "./game-uniforms.ts";

/** The texture units that plain batches use, the first of a game's own, and those that shaded batches may use. */
export const plainUnits = 3;
export const firstGameUnit = samplers.length;
export const shadedUnits = 8;

const header = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

const glFactors: Record<Factor, GLenum> = {
  zero: 0,
  one: 1,
  "src-color": 0x300,
  "one-minus-src-color": 0x301,
  "src-alpha": 0x302,
  "one-minus-src-alpha": 0x303,
  "dst-alpha": 0x304,
  "one-minus-dst-alpha": 0x305,
  "dst-color": 0x306,
  "one-minus-dst-color": 0x307,
};

export function setBlend(gl: WebGL2RenderingContext, { source, destination }: Factors, keepsAlpha: boolean): void {
  if (keepsAlpha) gl.blendFuncSeparate(glFactors[source], glFactors[destination], gl.ZERO, gl.ONE);
  else gl.blendFunc(glFactors[source], glFactors[destination]);
}

export function bindTexture(gl: WebGL2RenderingContext, unit: number, texture: WebGLTexture | null): void {
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/** A linked program, with a vertex array and a buffer of its own. Its attributes end with shading's, if it has those. */
export class GLProgram implements Program<WebGLTexture> {
  readonly fault: string | undefined;
  protected readonly gl: WebGL2RenderingContext;
  protected readonly program: WebGLProgram;
  readonly #source: ProgramSource;
  readonly #array: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  readonly #values: WebGLUniformLocation | null = null;
  readonly #shading: WebGLUniformLocation | null = null;
  /** The textures of a game's uniforms, by unit. */
  readonly #gameTextures: (WebGLTexture | null)[] = [];
  #gameUniforms?: GameUniforms;
  #batch?: Batch;
  /** Where the shading's values start in the buffer, in bytes. */
  #shadingStart: number = 0;

  constructor(gl: WebGL2RenderingContext, source: ProgramSource) {
    const program = gl.createProgram();
    this.gl = gl;
    this.#source = source;
    this.program = program;
    this.#array = gl.createVertexArray();
    this.#buffer = gl.createBuffer();
    const shaders = [source.vertex, source.fragment].map((text, k) => {
      const shader = gl.createShader(k ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (shader) {
        gl.shaderSource(shader, this.shaderText(text, k > 0));
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      return shader;
    });
    const attributes: string[] = source.sprites
      ? spriteAttributes.map(({ column }) => `a_${column}`)
      : vertexLayout.map(([name]) => name);
    if (source.shaded) attributes.push(...shadingLayout.map(([name]) => name));
    for (const [i, name] of attributes.entries()) gl.bindAttribLocation(program, i, name);
    this.link();
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = shaders.map((shader) => shader && gl.getShaderInfoLog(shader));
      this.fault = `did not compile: ${logs.join("") || gl.getProgramInfoLog(program)}`;
    }
    for (const shader of shaders) gl.deleteShader(shader);
    if (this.fault) return;
    this.#values = gl.getUniformLocation(program, "values");
    this.#shading = gl.getUniformLocation(program, "shading");
    gl.useProgram(program);
    gl.bindVertexArray(this.#array);
    for (const [unit, name] of samplers.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
    for (let i = 0; i < attributes.length; i++) {
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, +source.sprites);
    }
  }

  setUniforms(values: Record<string, unknown>, textureOf: (value: unknown) => WebGLTexture | null): string | undefined {
    this.gl.useProgram(this.program);
    this.#gameUniforms ??= new GameUniforms(this.gl, this.program);
    return this.#gameUniforms.set(values, this.#gameTextures.fill(null), textureOf);
  }

  load({ values, shading, textures, vertices, attributes }: Inputs<WebGLTexture>, batch?: Batch): void {
    const gl = this.gl;
    const { sprites, shaded } = this.#source;
    gl.useProgram(this.program);
    gl.bindVertexArray(this.#array);
    gl.uniform4fv(this.#values, values);
    if (shaded) gl.uniform4fv(this.#shading, shading);
    for (let unit = 0; unit < (shaded ? shadedUnits : plainUnits); unit++) {
      bindTexture(gl, unit, textures[unit] ?? this.#gameTextures[unit] ?? null);
      if (unit >= plainUnits) gl.bindSampler?.(unit, null);
    }

    this.#batch = sprites ? batch : undefined;
    let bytes = sprites ? 0 : 4 * vertices.length;
    if (batch && sprites) for (const { column } of spriteAttributes) if (batch.at[column]) bytes += 4 * batch.length;
    this.#shadingStart = bytes;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, bytes + (shaded ? 4 * attributes.length : 0), gl.STREAM_DRAW);
    if (!bytes) return;
    if (shaded) this.write(bytes, attributes.data, 0, attributes.length);
    if (batch && sprites) {
      // Each column is copied straight from the core's memory.
      for (let i = 0, loaded = 0; i < spriteAttributes.length; i++) {
        const start = batch.at[spriteAttributes[i].column];
        if (start) this.write(4 * batch.length * loaded++, batch.words, start, batch.length);
      }
      return;
    }
    this.write(0, vertices.data, 0, vertices.length);
    this.#point(0, vertexLayout, vertexSize, 0);
    if (shaded) this.#point(vertexLayout.length, shadingLayout, shadingSize, bytes);
  }

  /** A sprite's column that is absent points at x, and is not used. */
  draw(first: number, count: number, factors: Factors, keepsAlpha: boolean): void {
    const gl = this.gl;
    setBlend(gl, factors, keepsAlpha);
    if (!this.#batch) {
      gl.drawArrays(gl.TRIANGLES, 3 * first, 3 * count);
      return;
    }
    const { at, length } = this.#batch;
    for (let i = 0, loaded = 0; i < spriteAttributes.length; i++) {
      const offset = at[spriteAttributes[i].column] && 4 * (length * loaded++ + first);
      if (spriteAttributes[i].integer) this.pointAtIntegers(i, offset);
      else gl.vertexAttribPointer(i, 1, gl.FLOAT, false, 0, offset);
    }
    if (this.#source.shaded) {
      this.#point(spriteAttributes.length, shadingLayout, shadingSize, this.#shadingStart + 4 * first * shadingSize);
    }
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  dispose(): void {
    this.gl.deleteProgram(this.program);
    this.gl.deleteVertexArray(this.#array);
    this.gl.deleteBuffer(this.#buffer);
  }

  // WebGL 1 does the next four in its own way.

  protected shaderText(text: string, _isFragment: boolean): string {
    return header + text;
  }

  protected link(): void {
    this.gl.linkProgram(this.program);
  }

  /** Copies a part of data to a byte of the buffer. */
  protected write(offset: number, data: Float32Array | Uint32Array, start: number, length: number): void {
    this.gl.bufferSubData(this.gl.ARRAY_BUFFER, offset, data, start, length);
  }

  protected pointAtIntegers(location: number, offset: number): void {
    this.gl.vertexAttribIPointer(location, 1, this.gl.UNSIGNED_INT, 0, offset);
  }

  /** Points the attributes from a location on at interleaved values, which start at a byte of the buffer. */
  #point(location: number, layout: typeof vertexLayout | typeof shadingLayout, stride: number, start: number): void {
    const gl = this.gl;
    for (let i = 0; i < layout.length; i++) {
      gl.vertexAttribPointer(location + i, layout[i][1], gl.FLOAT, false, 4 * stride, start + 4 * layout[i][2]);
    }
  }
}
