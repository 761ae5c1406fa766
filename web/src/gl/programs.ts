import { readsBehind, reportShader, type Shader } from "../draw/shading.ts";
import { named } from "../draw/sheet.ts";
import { GameUniforms } from "./game-uniforms.ts";
import { Program } from "./program.ts";

/** A program, and what a game's shader in it needs. */
export interface Chosen {
  readonly program: Program;
  readonly gameUniforms?: GameUniforms;
  readonly readsBehind?: boolean;
}

/** The programs for sprites, or those for vertices. Each is compiled when it is first needed. */
export class Programs {
  readonly #gl: WebGL2RenderingContext;
  readonly #sprites: boolean;
  /** By Program's argument game. */
  readonly #made: Map<string | null, Chosen> = new Map();

  constructor(gl: WebGL2RenderingContext, sprites: boolean) {
    this.#gl = gl;
    this.#sprites = sprites;
  }

  plain(): Program {
    return this.#get(null, "").program;
  }

  /** The program with a game's shader. If that is missing or does not compile, it has the usual shading. */
  shaded(shaders: Readonly<Record<string, Shader>>, name: string): Chosen {
    const shader = named(shaders, name);
    return this.#get(shader ? `${shader.source}\n` : "", name);
  }

  dispose(): void {
    for (const program of new Set([...this.#made.values()].map(({ program }) => program))) program.dispose();
  }

  #get(game: string | null, name: string): Chosen {
    const chosen = this.#made.get(game) ?? this.#compile(game, name);
    this.#made.set(game, chosen);
    return chosen;
  }

  #compile(game: string | null, name: string): Chosen {
    const program = new Program(this.#gl, this.#sprites, game);
    if (program.fault) {
      program.dispose();
      if (!game) throw new Error(`mote: the shaders ${program.fault}`);
      reportShader(name, program.fault);
      return this.#get("", "");
    }
    if (!game) return { program };
    return { program, gameUniforms: new GameUniforms(this.#gl, program.program), readsBehind: readsBehind(game) };
  }
}
