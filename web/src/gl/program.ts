import { spriteAttributes } from "../draw/attributes.gen.ts";
import { fragmentSource, spriteSource, vertexSource } from "../draw/shaders.ts";
import { shadingLayout } from "../draw/shading.ts";
import { fragmentShading, vertexShading } from "../draw/shading-shaders.ts";
import { vertexLayout } from "../draw/triangles.ts";

/** The samplers of the shaders, from texture unit 0. */
const units = ["sheet", "frames", "backdrop", "mask", "dissolveMask"] as const;

/** The texture units that plain batches use, the first of a game's own, and those that shaded batches may use. */
export const plainUnits = 3;
export const firstGameUnit = units.length;
export const shadedUnits = 8;

const header = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

function sourcesOf(sprites: boolean, game: string | null): string[] {
  const shaded = game !== null;
  const vertex = `${sprites ? spriteSource : vertexSource}${shaded ? vertexShading(sprites) : ""}
void main() {
  vec3 p = corner();
  ${shaded ? "passShading(p);" : ""}
  gl_Position = toClip(p);
}`;
  const fragment = `${fragmentSource}${shaded ? fragmentShading(game) : ""}
out vec4 fragmentColor;
void main() {
  fragmentColor = clampColor(${shaded ? "shaded()" : "texel() * color"} * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) fragmentColor = overlay(fragmentColor);
}`;
  return [vertex, fragment];
}

/** A linked program, with a vertex array of its own. Its attributes are the sprites' or the vertices', then shading's. */
export class Program {
  readonly program: WebGLProgram;
  /** The compiler's messages, if it did not compile. */
  readonly fault: string | undefined;
  readonly #gl: WebGL2RenderingContext;
  readonly #array: WebGLVertexArrayObject | null = null;
  readonly #values: WebGLUniformLocation | null = null;
  readonly #shading: WebGLUniformLocation | null = null;

  /** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
  constructor(gl: WebGL2RenderingContext, sprites: boolean, game: string | null) {
    const program = gl.createProgram();
    this.#gl = gl;
    this.program = program;
    const shaders = sourcesOf(sprites, game).map((source, k) => {
      const shader = gl.createShader(k ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
      if (shader) {
        gl.shaderSource(shader, header + source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      return shader;
    });
    const attributes: string[] = sprites
      ? spriteAttributes.map(({ column }) => `a_${column}`)
      : vertexLayout.map(([name]) => name);
    if (game !== null) attributes.push(...shadingLayout.map(([name]) => name));
    for (const [i, name] of attributes.entries()) gl.bindAttribLocation(program, i, name);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = shaders.map((shader) => shader && gl.getShaderInfoLog(shader));
      this.fault = `did not compile: ${logs.join("") || gl.getProgramInfoLog(program)}`;
    }
    for (const shader of shaders) gl.deleteShader(shader);
    if (this.fault) return;
    this.#array = gl.createVertexArray();
    this.#values = gl.getUniformLocation(program, "values");
    this.#shading = gl.getUniformLocation(program, "shading");
    this.use();
    for (const [unit, name] of units.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
    for (let i = 0; i < attributes.length; i++) {
      gl.enableVertexAttribArray(i);
      gl.vertexAttribDivisor(i, +sprites);
    }
  }

  use(values?: Float32Array, shading?: Float32Array): void {
    this.#gl.useProgram(this.program);
    this.#gl.bindVertexArray(this.#array);
    if (values) this.#gl.uniform4fv(this.#values, values);
    if (shading) this.#gl.uniform4fv(this.#shading, shading);
  }

  dispose(): void {
    this.#gl.deleteProgram(this.program);
    this.#gl.deleteVertexArray(this.#array);
  }
}
