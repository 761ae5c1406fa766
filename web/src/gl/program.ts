import { fragmentSource } from "../draw/shaders.ts";

/** The texture units that the shaders read, from unit 0. */
export const units = ["sheet", "frames", "backdrop"] as const;

const header = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

const vertexMain = "void main() { gl_Position = toClip(corner()); }";

const fragmentMain = `out vec4 result;
void main() {
  result = clampColor(texel() * color * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) result = overlay(result);
}`;

/** A linked program, with a vertex array of its own. Attribute i is the i-th of the names given. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #array: WebGLVertexArrayObject;
  readonly #values: WebGLUniformLocation | null;

  constructor(gl: WebGL2RenderingContext, vertexSource: string, attributes: readonly string[], divisor: number) {
    const program = gl.createProgram();
    const shaders = [vertexSource + vertexMain, fragmentSource + fragmentMain].map((source, k) => {
      const shader = gl.createShader(k ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (shader) {
        gl.shaderSource(shader, header + source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      return shader;
    });
    for (const [i, name] of attributes.entries()) gl.bindAttribLocation(program, i, name);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = shaders.map((shader) => shader && gl.getShaderInfoLog(shader));
      throw new Error(`mote: the shaders did not compile: ${gl.getProgramInfoLog(program)}${logs.join("")}`);
    }
    for (const shader of shaders) gl.deleteShader(shader);
    this.#gl = gl;
    this.#program = program;
    this.#array = gl.createVertexArray();
    this.#values = gl.getUniformLocation(program, "values");
    this.use();
    for (const [unit, name] of units.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
    for (let i = 0; i < attributes.length; i++) {
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, divisor);
    }
  }

  use(values?: Float32Array): void {
    this.#gl.useProgram(this.#program);
    this.#gl.bindVertexArray(this.#array);
    if (values) this.#gl.uniform4fv(this.#values, values);
  }

  dispose(): void {
    this.#gl.deleteProgram(this.#program);
    this.#gl.deleteVertexArray(this.#array);
  }
}
