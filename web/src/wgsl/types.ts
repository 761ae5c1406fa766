// Types go by their names in GLSL, such as "ivec2". An array's name ends with its length: "vec4[20]".

/** An expression in WGSL. */
export interface Value {
  readonly type: string;
  readonly code: string;
  /** For a swizzle of several components, which WGSL cannot assign to: the code of each. */
  readonly components?: string[];
  /** Whether it is a whole variable of a function, which another can be given a pointer to. */
  readonly isLocal?: boolean;
}

const prefixes: Record<string, string> = { float: "", int: "i", uint: "u", bool: "b" };
const scalars: Record<string, string> = { float: "f32", int: "i32", uint: "u32", bool: "bool" };

export const isBuiltInType = (name: string): boolean =>
  /^(void|float|u?int|bool|[iub]?vec[2-4]|mat[2-4]|sampler2D)$/.test(name);

export const isMatrix = (type: string): boolean => /^mat\d$/.test(type);

/** A vector's components or a matrix's columns, and otherwise 1. */
export const sizeOf = (type: string): number => Number(/^(?:.?vec|mat)(\d)$/.exec(type)?.[1] ?? 1);

/** The numbers in one value of a type. */
export const countOf = (type: string): number => sizeOf(type) ** (isMatrix(type) ? 2 : 1);

export function scalarOf(type: string): string {
  return sizeOf(type) > 1 ? ({ i: "int", u: "uint", b: "bool" }[type[0]] ?? "float") : type;
}

export const vectorOf = (scalar: string, size: number): string => (size > 1 ? `${prefixes[scalar]}vec${size}` : scalar);

/** A type's name in WGSL. */
export function typeName(type: string): string {
  const [element, length] = type.split(/[[\]]/);
  const size = sizeOf(type);
  if (length) return `array<${typeName(element)}, ${length}>`;
  if (!isBuiltInType(type)) return `m_${type}`;
  if (isMatrix(type)) return `mat${size}x${size}f`;
  return size > 1 ? `vec${size}<${scalars[scalarOf(type)]}>` : scalars[type];
}

/** Gives a value another type of component, and repeats a scalar to fill a size. */
export function convert(value: Value, scalar: string, size: number = sizeOf(value.type)): string {
  let { type, code } = value;
  for (const next of [vectorOf(scalar, sizeOf(type)), vectorOf(scalar, size)]) {
    if (next !== type) code = `${typeName(next)}(${code})`;
    type = next;
  }
  return code;
}
