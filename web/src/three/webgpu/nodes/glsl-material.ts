import {
  attribute,
  buffer,
  expression,
  Fn,
  int,
  mat2,
  screenCoordinate,
  texture,
  uniform,
  varyingProperty,
  vec2,
  vec4,
  vertexIndex,
} from "three/tsl";
import {
  CodeNode,
  DataTexture,
  FloatType,
  FunctionNode,
  LinearFilter,
  Matrix3,
  Matrix4,
  type Node,
  type NodeBuilder,
  type NodeFrame,
  NodeMaterial,
  RGBAFormat,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three/webgpu";
import { countOf, isBound, preprocess, translate, type Variable, variablesOf } from "../../../wgsl/index.ts";

/** Values by name, as a ShaderMaterial takes them. */
export type UniformValues = Record<string, { value: unknown }>;

/** One of a shader's global variables. */
const globalOf = (name: string, type: string): Node<"vec4"> => expression(`m_${name}`, type) as Node as Node<"vec4">;

/** What carries a variable from the vertex shader to the fragment shader. */
export const varyingOf = ({ name, type }: Pick<Variable, "name" | "type">): Node<"vec3"> =>
  varyingProperty(type as "vec3", `v_${name}`);

const blanks: Map<string, Texture> = new Map();

/** What a sampler reads while it has no texture. three.js would merge two samplers that began with the same one. */
function blankTexture(name: string, isFiltered: boolean): Texture {
  const key = `${name} ${isFiltered}`;
  let blank = blanks.get(key);
  if (!blank) {
    blank = isFiltered
      ? Object.assign(new DataTexture(new Uint8Array(4)), { magFilter: LinearFilter })
      : new DataTexture(new Float32Array(4), 1, 1, RGBAFormat, FloatType);
    blank.needsUpdate = true;
    blanks.set(key, blank);
  }
  return blank;
}

export const uniformValue = ({ material }: NodeFrame, name: string): unknown =>
  (material as GLSLMaterial).uniforms[name]?.value;

const holders = { vec2: Vector2, vec3: Vector3, vec4: Vector4, mat2: Vector4, mat3: Matrix3, mat4: Matrix4 };

/** The numbers of a value that a ShaderMaterial would take: a number, a vector, a colour, a matrix or a list of them. */
function numbersOf(value: unknown): ArrayLike<number> {
  if (Array.isArray(value)) return value.flatMap((element) => numbersOf(element) as number[]);
  if (ArrayBuffer.isView(value)) return value as Float32Array;
  return (value as Vector4 | undefined)?.toArray?.() ?? [Number(value ?? 0)];
}

/** A node that takes a uniform's value, or an element of it, from each material that is drawn. */
function uniformNode({ name, type }: Variable, index: number): Node {
  const floats = type.replace(/^[iub]vec/, "vec");
  const Holder = holders[floats as "vec4"];
  if (!Holder) return uniform(0).onObjectUpdate((frame) => numbersOf(uniformValue(frame, name))[index] ?? 0);
  const holder = new Holder();
  const size = countOf(type);
  const node = uniform(holder).onObjectUpdate((frame) =>
    holder.fromArray(numbersOf(uniformValue(frame, name)), size * index),
  );
  return type === "mat2" ? mat2(node.xy, node.zw) : node; // three.js does not upload a Matrix2
}

/** A node for a sampler or an array of vec4, which has a binding of its own. */
function boundNode({ name, length }: Variable, isFiltered: boolean): Node {
  if (length) {
    const floats = new Float32Array(4 * length);
    return buffer(floats, "vec4", length).onObjectUpdate((frame) => {
      const given = numbersOf(uniformValue(frame, name));
      for (let k = 0; k < floats.length; k++) floats[k] = given[k] ?? 0;
      return floats;
    });
  }
  const blank = blankTexture(name, isFiltered);
  return texture(blank, vec2()).onObjectUpdate((frame) => {
    const value = uniformValue(frame, name) as Texture | undefined;
    return value?.isTexture ? value : blank;
  });
}

/** A shader's text, which calls its bound uniforms by the names that three.js gives them. */
class ShaderText extends CodeNode {
  readonly #bound: Map<string, Node>;

  constructor(text: string, bound: Map<string, Node>) {
    super(text);
    this.#bound = bound;
  }

  override generate(builder: NodeBuilder): string {
    for (const [name, node] of this.#bound) {
      const property = node.build(builder, "isTextureNode" in node ? "texture" : "property");
      this.code = this.code.replace(new RegExp(`\\bm_${name}(?=(_sampler)?\\b)`, "g"), property as string);
    }
    return super.generate(builder) as string;
  }
}

/**
 * A ShaderMaterial for WebGPURenderer: it runs GLSL on both backends. The shaders' variables become plain globals,
 * which nodes fill before they call main, and read afterwards.
 */
export class GLSLMaterial extends NodeMaterial {
  uniforms: UniformValues = {};
  vertexShader: string = "";
  fragmentShader: string = "";
  /** Whether a ClippingGroup applies to it. */
  clipping: boolean = false;
  /** Why the shaders could not be translated. It then draws nothing. */
  fault: string | undefined;

  constructor() {
    super();
    this.fog = false;
    // The real nodes are made in setup. With these, three.js knows from the start to update it for every draw call.
    this.vertexNode = this.outputNode = vec4();
  }

  /** The shaders' text is part of three.js's key already, as each string property is. */
  override customProgramCacheKey(): string {
    return "mote";
  }

  override setup(builder: NodeBuilder): void {
    const uniforms: Map<string, Node> = new Map();
    const stage = (source: string, result: string) => Fn(() => this.#run(builder, source, result, uniforms))();
    this.vertexNode = stage(this.vertexShader, "gl_Position");
    this.outputNode = stage(this.fragmentShader, "gl_FragColor");
    super.setup(builder);
  }

  /** That would place vertices by the attribute position, so fragments are clipped instead. */
  override setupHardwareClipping(): void {}

  override setupClipping(builder: NodeBuilder): ReturnType<NodeMaterial["setupClipping"]> {
    return this.clipping ? super.setupClipping(builder) : (null as never); // its type leaves null out
  }

  /** The uniforms whose values come from nodes. */
  protected nodesFor(_builder: NodeBuilder): Record<string, () => Node> {
    return {};
  }

  /** Adds the statements that run one shader, and returns its result. */
  #run(builder: NodeBuilder, source: string, result: string, uniforms: Map<string, Node>): Node {
    const isVertex = result === "gl_Position";
    const isWebGPU = "isWebGPUBackend" in builder.renderer.backend;
    let glsl: string;
    let wgsl: string;
    let variables: Variable[];
    try {
      glsl = preprocess(`${isWebGPU ? "#define WGSL" : ""}\nvec4 ${result}, gl_FragCoord; int gl_VertexID;\n${source}`);
      wgsl = translate(glsl); // on both backends, so that what works on one works on the other
      variables = variablesOf(glsl);
    } catch (error) {
      this.fault = (error as Error).message;
      return vec4(0);
    }
    const nodes = this.nodesFor(builder);
    const bound: Map<string, Node> = new Map();
    const isOutput = ({ qualifier }: Variable) => isVertex && (qualifier === "out" || qualifier === "varying");

    if (isVertex) globalOf("gl_VertexID", "int").assign(int(vertexIndex));
    else
      globalOf("gl_FragCoord", "vec4").assign(
        isWebGPU ? vec4(screenCoordinate, 0, 1) : expression("gl_FragCoord", "vec4"),
      );
    for (const variable of variables) {
      const { qualifier, type, name, length } = variable;
      if (isBound(variable)) {
        uniforms.set(name, uniforms.get(name) ?? boundNode(variable, wgsl.includes(`m_${name}_sampler`)));
        bound.set(name, uniforms.get(name) as Node);
      } else if (qualifier === "uniform") {
        for (let i = 0; i < (length || 1); i++) {
          const element = length ? `${name}[${i}]` : name;
          uniforms.set(element, uniforms.get(element) ?? nodes[name]?.() ?? uniformNode(variable, i));
          globalOf(element, type).assign(uniforms.get(element) as Node);
        }
      } else if (!isVertex) {
        globalOf(name, type).assign(varyingOf(variable));
      } else if (!isOutput(variable) && builder.geometry.hasAttribute(name)) {
        globalOf(name, type).assign(attribute(name, type));
      }
    }
    const text = new ShaderText(isWebGPU ? wgsl : withPlainGlobals(glsl, variables), bound);
    const head = isWebGPU ? "fn runMain() -> vec4f" : "vec4 runMain()";
    const call = new FunctionNode(`${head} { m_main(); return m_${result}; }`, [text]).call();
    const returned = vec4().toVar();
    returned.assign(call);
    for (const variable of variables.filter(isOutput))
      varyingOf(variable).assign(globalOf(variable.name, variable.type));
    return returned;
  }
}

/** Does for the WebGL 2 backend what translate does for WebGPU. A swizzle that spells a name is left as it is. */
function withPlainGlobals(glsl: string, variables: Variable[]): string {
  const names = ["main", "gl_Position", "gl_FragCo\\w+", "gl_VertexID", ...variables.map(({ name }) => name)];
  const globals = variables.map(({ type, name, length }) => `${type} ${name}${length ? `[${length}]` : ""};`);
  return (globals.filter((_, i) => !isBound(variables[i])).join("\n") + glsl)
    .replace(/\b(in|out|varying|uniform)\b[^;(){}]*;/g, "")
    .replace(new RegExp(`(?!(?<=\\.)[xyzwrgbastpq]{1,4}\\b)\\b(${names.join("|")})\\b`, "g"), "m_$1");
}
