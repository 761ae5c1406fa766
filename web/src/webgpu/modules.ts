// Adds entry points and bindings to translated shaders.

import type { ProgramSource } from "../draw/device.ts";
import { shadingLayout, shadingSize } from "../draw/shading.ts";
import { vertexLayout, vertexSize } from "../draw/triangles.ts";
import {
  countOf,
  isBound,
  preprocess,
  scalarOf,
  translate,
  typeName,
  type Variable,
  variablesOf,
} from "../wgsl/index.ts";

/** A uniform that has a binding of its own. A texture that is filtered has its sampler in the next one. */
export interface Binding {
  readonly variable: Variable;
  readonly index: number;
  readonly isFiltered: boolean;
}

/**
 * A program in WGSL. WebGPU has only 8 vertex buffers, fewer than a sprite has columns. So the vertex shader reads its
 * attributes from storage, at binding 0. Binding 1 holds words: for each attribute where its values start in that
 * storage, and then the numbers of a game's uniforms.
 */
export interface Modules {
  readonly vertex: string;
  readonly fragment: string;
  readonly attributes: readonly string[];
  readonly bindings: readonly Binding[];
  /** The uniforms at binding 1, each with its first word and its number of words. */
  readonly numbers: readonly { variable: Variable; start: number; count: number }[];
  /** The words at binding 1. It is a multiple of 4. */
  readonly words: number;
}

/** The code of a variable's value, given that of each of its numbers as a float. */
function assemble({ type, length }: Variable, number: (k: number) => string): string {
  const count = countOf(type);
  const scalar = typeName(scalarOf(type));
  const element = (n: number) =>
    `${typeName(type)}(${Array.from({ length: count }, (_, k) => `${scalar}(${number(n * count + k)})`)})`;
  return length ? `array(${Array.from({ length }, (_, n) => element(n))})` : element(0);
}

const word = (k: number): string => `words[${k >> 2}][${k & 3}]`;

function strideOf(attribute: string): number {
  if (vertexLayout.some(([name]) => name === attribute)) return vertexSize;
  return shadingLayout.some(([name]) => name === attribute) ? shadingSize : 1;
}

/** Throws an error if the shaders cannot be translated. */
export function modulesOf(source: ProgramSource): Modules {
  const stages = [source.vertex, source.fragment].map((text) =>
    preprocess(`#define WGSL\nvec4 gl_Position, gl_FragCoord; int gl_VertexID;\n${text}`),
  );
  const [vertex, fragment] = stages.map(translate);
  const [ofVertex, ofFragment] = stages.map(variablesOf);
  const attributes = ofVertex.filter(({ qualifier }) => qualifier === "in");
  const varyings = ofVertex.filter(({ qualifier }) => qualifier === "out");
  const uniforms = new Map([...ofVertex, ...ofFragment].map((variable) => [variable.name, variable]));

  const bindings: Binding[] = [];
  const numbers: Modules["numbers"][number][] = [];
  let words = attributes.length;
  let shared = "";
  for (const variable of uniforms.values()) {
    const { qualifier, type, name, length } = variable;
    if (qualifier !== "uniform") continue;
    if (!isBound(variable)) {
      const count = countOf(type) * (length || 1);
      numbers.push({ variable, start: words, count });
      words += count;
      continue;
    }
    const index = 2 + 2 * bindings.length;
    const isFiltered = (vertex + fragment).includes(`m_${name}_sampler`);
    const declaration = length ? `<uniform> m_${name}: array<vec4f, ${length}>` : ` m_${name}: texture_2d<f32>`;
    bindings.push({ variable, index, isFiltered });
    shared += `@group(0) @binding(${index}) var${declaration};\n`;
    if (isFiltered) shared += `@group(0) @binding(${index + 1}) var m_${name}_sampler: sampler;\n`;
  }
  words = 4 * Math.ceil(words / 4);
  shared += `@group(0) @binding(1) var<uniform> words: array<vec4u, ${words / 4}>;
struct Varyings {
  @builtin(position) position: vec4f,
  ${varyings.map(({ name, type }, i) => `@location(${i}) m_${name}: ${typeName(type)}`)}
}`;

  const read = attributes.map((variable, i) => {
    const at = (k: number) => `data[${word(i)} + ${strideOf(variable.name)} * entry + ${k}]`;
    const value = variable.type === "uint" ? at(0) : assemble(variable, (k) => `bitcast<f32>(${at(k)})`);
    return `m_${variable.name} = ${value};`;
  });
  const received = ofFragment.flatMap(({ qualifier, name }) => (qualifier === "in" ? `m_${name} = v.m_${name};` : []));
  const set = numbers.map(
    ({ variable, start }) => `m_${variable.name} = ${assemble(variable, (k) => `bitcast<f32>(${word(start + k)})`)};`,
  );
  return {
    attributes: attributes.map(({ name }) => name),
    bindings,
    numbers,
    words,
    // Clip space's z starts at 0, where in GL it starts at -w.
    vertex: `${shared}${vertex}
@group(0) @binding(0) var<storage> data: array<u32>;
@vertex fn main(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
  let entry = ${source.sprites ? "instance" : "vertex"};
  m_gl_VertexID = i32(vertex);
  ${read.join("\n")}
  m_main();
  let p = m_gl_Position;
  return Varyings(vec4f(p.xy, (p.z + p.w) / 2., p.w), ${varyings.map(({ name }) => `m_${name}`)});
}`,
    fragment: `diagnostic(off, derivative_uniformity);${shared}${fragment}
@fragment fn main(v: Varyings) -> @location(0) vec4f {
  m_gl_FragCoord = v.position;
  ${[...received, ...set].join("\n")}
  m_main();
  return m_fragmentColor;
}`,
  };
}
