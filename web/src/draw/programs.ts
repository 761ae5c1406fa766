import type { Device, Program, ProgramSource } from "./device.ts";
import { fragmentSource, spriteSource, spriteUV, vertexSource } from "./shaders.ts";
import { fragmentShading, vertexShading } from "./shading-shaders.ts";

function sourceOf(sprites: boolean, game: string | null): ProgramSource {
  const shaded = game !== null;
  const vertex = `${sprites ? spriteUV + spriteSource : vertexSource}${shaded ? vertexShading(sprites) : ""}
void main() {
  vec3 p = corner();
  ${shaded ? "passShading(p);" : ""}
  gl_Position = toClip(p);
}`;
  const fragment = `vec4 toSRGB(vec4 c) { return c; }
${fragmentSource}${shaded ? fragmentShading(game) : ""}
out vec4 fragmentColor;
void main() {
  fragmentColor = clampColor(${shaded ? "shaded()" : "texel() * color"} * vec4(vec3(U_brightness), 1)) * U_tint;
  if (U_overlay > 0.) fragmentColor = overlay(fragmentColor);
}`;
  return { vertex, fragment, sprites, shaded };
}

/** A device's programs for sprites, or those for vertices. Each is compiled when it is first needed. */
export class Programs<T> {
  readonly #device: Device<T>;
  readonly #sprites: boolean;
  readonly #made: Map<string | null, Program<T>> = new Map();

  constructor(device: Device<T>, sprites: boolean) {
    this.#device = device;
    this.#sprites = sprites;
  }

  /** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
  get(game: string | null): Program<T> {
    const program = this.#made.get(game) ?? this.#device.createProgram(sourceOf(this.#sprites, game));
    this.#made.set(game, program);
    if (program.fault && !game) throw new Error(`mote: the shaders ${program.fault}`);
    return program;
  }

  dispose(): void {
    for (const program of this.#made.values()) program.dispose();
  }
}
