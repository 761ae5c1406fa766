import { firstGameUnit, shadedUnits } from "./program.ts";

/** The call that sets each type of uniform, and the numbers in one value. Booleans are set as floats. */
// biome-ignore format: a row for each of float, int, uint, bool and the matrices
const setters: Record<GLenum, readonly [string, number]> = {
  5126: ["1fv", 1], 35664: ["2fv", 2], 35665: ["3fv", 3], 35666: ["4fv", 4],
  5124: ["1iv", 1], 35667: ["2iv", 2], 35668: ["3iv", 3], 35669: ["4iv", 4],
  5125: ["1uiv", 1], 36294: ["2uiv", 2], 36295: ["3uiv", 3], 36296: ["4uiv", 4],
  35670: ["1fv", 1], 35671: ["2fv", 2], 35672: ["3fv", 3], 35673: ["4fv", 4],
  35674: ["Matrix2fv", 4], 35675: ["Matrix3fv", 9], 35676: ["Matrix4fv", 16],
};

/** Sets the uniforms that a game's shader declares. */
export class GameUniforms {
  readonly #gl: WebGL2RenderingContext;
  readonly #active: Map<string, { type: GLenum; location: WebGLUniformLocation | null }> = new Map();

  constructor(gl: WebGL2RenderingContext, program: WebGLProgram) {
    this.#gl = gl;
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const { name, type } = gl.getActiveUniform(program, i) as WebGLActiveInfo;
      // In WebGL 1, a sampler is the member texels of a struct.
      this.#active.set(name.replace(/(\[0]|\.texels)$/, ""), { type, location: gl.getUniformLocation(program, name) });
    }
  }

  /**
   * Sets the values on the program in use. Textures are added to the list of those to bind, by unit. It returns what
   * is wrong with the first value that it could not set. The compiler drops unused uniforms, so other names are ignored.
   */
  set(
    values: Record<string, unknown>,
    textures: (WebGLTexture | null)[],
    textureOf: (value: unknown) => WebGLTexture | null,
  ): string | undefined {
    const gl = this.#gl;
    let unit = firstGameUnit;
    let fault: string | undefined;
    for (const [name, value] of Object.entries(values)) {
      const uniform = this.#active.get(name);
      if (!uniform) continue;
      const { type, location } = uniform;
      if (type === gl.SAMPLER_2D && unit < shadedUnits) {
        textures[unit] = textureOf(value);
        if (value && !textures[unit]) fault ??= `needs a texture for ${name}`;
        gl.uniform1i(location, unit++);
      } else if (setters[type]) {
        const [call, size] = setters[type];
        const numbers = (typeof value === "number" || typeof value === "boolean" ? [value] : value) as number[];
        const fits = typeof numbers === "object" && numbers?.length > 0 && numbers.length % size === 0;
        if (!fits) fault ??= `needs ${size > 1 ? `an array of ${size} numbers` : "a number"} for ${name}`;
        else if (call.startsWith("Matrix")) gl[`uniform${call}` as "uniformMatrix2fv"](location, false, numbers);
        else gl[`uniform${call}` as "uniform1fv"](location, numbers);
      } else {
        fault ??= `cannot have ${name}: it takes numbers, vectors, square matrices and ${shadedUnits - firstGameUnit} sampler2D`;
      }
    }
    return fault;
  }
}
