// GLSL's operators, constructors and built-in functions, in WGSL.

import { convert, isMatrix, scalarOf, sizeOf, typeName, type Value, vectorOf } from "./types.ts";

/** GLSL lets a scalar stand for a vector in more places than WGSL does. */
function widen(values: Value[]): string[] {
  const size = Math.max(...values.map(({ type }) => sizeOf(type)));
  return values.map((value) => (sizeOf(value.type) > 1 ? value.code : convert(value, value.type, size)));
}

export function binary(operator: string, a: Value, b: Value): Value {
  const type = sizeOf(a.type) === 1 || (isMatrix(a.type) && sizeOf(b.type) > 1) ? b.type : a.type;
  if (operator === "<<" || operator === ">>") {
    // A literal that is shifted needs a type of its own.
    return { type: a.type, code: `(${typeName(a.type)}(${a.code}) ${operator} ${convert(b, "uint", sizeOf(a.type))})` };
  }
  const [left, right] = /^[&|^]$/.test(operator) ? widen([a, b]) : [a.code, b.code];
  const code = `(${left} ${operator === "^^" ? "!=" : operator} ${right})`;
  if (/^[-+*/%&|^]$/.test(operator)) return { type, code };
  return { type: "bool", code: sizeOf(type) > 1 ? (operator === "==" ? "all" : "any") + code : code };
}

export function construct(type: string, args: Value[]): Value {
  const [first] = args;
  const size = sizeOf(type);
  const resize = ({ type, code }: Value): Value =>
    sizeOf(type) > size
      ? { type: vectorOf(scalarOf(type), size), code: `${code}.${"xyz".slice(0, size)}` }
      : { type, code };
  let parts = args.map((arg) => convert(resize(arg), scalarOf(type)));
  if (isMatrix(type) && args.length === 1) {
    parts = Array.from({ length: size * size }, (_, i) => {
      if (isMatrix(first.type)) return `${first.code}[${Math.floor(i / size)}][${i % size}]`;
      if (first.type === "vec4") return `${first.code}[${i}]`;
      return i % (size + 1) ? "0." : parts[0];
    });
  }
  return { type, code: `${typeName(type)}(${parts})` };
}

/** The functions that WGSL has under the same name, whose result has the type of their widest argument. */
const sameName =
  /^(abs|sign|floor|ceil|round|trunc|fract|min|max|clamp|mix|step|smoothstep|pow|exp2?|log2?|sqrt|a?(sin|cos|tan)h?|radians|degrees|normalize|cross|reflect|fwidth|transpose)$/;

const renamed: Record<string, string> = {
  inversesqrt: "inverseSqrt",
  faceforward: "faceForward",
  dFdx: "dpdx",
  dFdy: "dpdy",
};

// biome-ignore format: a list
const comparisons: Record<string, string> = {
  lessThan: "<", lessThanEqual: "<=", greaterThan: ">", greaterThanEqual: ">=", equal: "==", notEqual: "!=",
};

/** Calls a built-in function, or returns undefined if it is not one that can be translated. */
export function builtIn(name: string, args: Value[]): Value | undefined {
  const { type } = args.reduce((widest, arg) => (sizeOf(arg.type) > sizeOf(widest.type) ? arg : widest));
  const [a, b, c] = args.map(({ code }) => code);
  const call = (name: string, result: string = type): Value => ({ type: result, code: `${name}(${widen(args)})` });
  switch (name) {
    case "texture":
    case "texture2D":
      return { type: "vec4", code: `textureSample(${a}, ${a}_sampler, ${b})` };
    case "textureLod":
      return { type: "vec4", code: `textureSampleLevel(${a}, ${a}_sampler, ${b}, ${c})` };
    case "texelFetch":
      return { type: "vec4", code: `textureLoad(${a}, ${b}, ${c})` };
    case "textureSize":
      return { type: "ivec2", code: `vec2i(textureDimensions(${a}, ${b}))` };
    case "dot":
    case "length":
    case "distance":
    case "determinant":
      return call(name, "float");
    case "any":
    case "all":
      return call(name, "bool");
    case "not":
      return { type, code: `(!${a})` };
    case "refract":
      return { type, code: `refract(${a}, ${b}, ${c})` };
    case "floatBitsToInt":
    case "floatBitsToUint":
    case "intBitsToFloat":
    case "uintBitsToFloat": {
      const result = vectorOf(name.split("To")[1].toLowerCase(), sizeOf(type));
      return call(`bitcast<${typeName(result)}>`, result);
    }
    case "mod":
      return { type, code: `(${a} - ${b} * floor(${a} / ${b}))` };
    case "inverse":
      if (type !== "mat2") return undefined;
      return { type, code: `(mat2x2f(${a}[1].y, -${a}[0].y, -${a}[1].x, ${a}[0].x) * (1. / determinant(${a})))` };
  }
  if (name === "atan" && b) return call("atan2");
  if (name === "mix" && scalarOf(args[2].type) === "bool") return call("select");
  if (sameName.test(name) || renamed[name]) return call(renamed[name] ?? name);
  return comparisons[name]
    ? { type: vectorOf("bool", sizeOf(type)), code: `(${a} ${comparisons[name]} ${b})` }
    : undefined;
}
