// Rewrites the renderers' GLSL ES 3.00 as GLSL ES 1.00. Lines keep their numbers, for the errors of a game's shader.

/** The attribute that stands for gl_VertexID. */
export const vertexIndex = "a_vertexIndex";

/**
 * A shader of WebGL 1 can neither ask for a texture's size nor choose a level. So a sampler becomes a struct that
 * also has the size and the last level, and the levels lie side by side, as textures.ts describes.
 */
const common = (bias: string): string => `
precision highp float;
precision highp int;
#define round(x) floor((x) + .5)
#define trunc(x) (sign(x) * floor(abs(x)))
struct Sampler { highp sampler2D texels; vec3 size; };
mat2 inverse(mat2 m) { return mat2(m[1].y, -m[0].y, -m[1].x, m[0].x) / (m[0].x * m[1].y - m[0].y * m[1].x); }
ivec2 textureSize(Sampler s, int lod) { return ivec2(max(floor(s.size.xy / exp2(float(lod))), 1.)); }
vec4 textureLod(Sampler s, vec2 p, float lod) {
  if (s.size.z > 0.) {
    lod = clamp(round(lod), 0., s.size.z);
    float k = round(exp2(lod));
    vec2 size = max(floor(s.size.xy / k), 1.);
    vec2 origin = lod > 0. ? vec2(s.size.x, floor(s.size.y - 2. * s.size.y / k) + lod) : vec2(0);
    p = (origin + clamp(p * size, vec2(.5), size - .5)) / vec2(ceil(1.5 * s.size.x), s.size.y + s.size.z + 1.);
  }
  return texture2D(s.texels, p${bias});
}
vec4 texture(Sampler s, vec2 p) { return s.size.z > 0. ? textureLod(s, p, 0.) : texture2D(s.texels, p); }
vec4 texelFetch(Sampler s, ivec2 p, int lod) { return textureLod(s, (vec2(p) + .5) / vec2(textureSize(s, lod)), float(lod)); }
`;

/** An expression that picks the element i from a part of an array, by halving the part. */
function pick(name: string, first: number, end: number): string {
  const middle = (first + end) >> 1;
  if (middle === first) return `${name}[${first}]`;
  return `(i < ${middle} ? ${pick(name, first, middle)} : ${pick(name, middle, end)})`;
}

/** A fragment shader cannot index an array by a variable, so a function does that for each array of uniforms. */
function withoutVariableIndices(code: string): string {
  let result = code;
  for (const [declaration, type, name, length] of code.matchAll(/uniform (\w+) (\w+)\[(\d+)];/g)) {
    result = result
      .replace(new RegExp(`\\b${name}\\[([^[\\]]*[a-zA-Z][^[\\]]*)]`, "g"), `${name}_at($1)`)
      .replace(declaration, `$&${type} ${name}_at(int i) { return ${pick(name, 0, +length)}; }`);
  }
  return result;
}

/** There are no integer attributes, so each arrives as its four bytes. */
function withBytesForIntegers(code: string): string {
  let result = code;
  for (const [, name] of code.matchAll(/\bin uint (\w+)/g)) {
    result = result
      .replace(`uint ${name}`, `vec4 ${name}`)
      .replaceAll(`int(${name})`, `int(dot(${name}.xyz, vec3(1, 256, 65536)))`)
      .replace(new RegExp(`uvec4\\(${name}\\) ?>>.*?255u`), name);
  }
  return result;
}

/** Finds the qualifiers of a shader's inputs and outputs, and not those of a function's parameters. */
const inOrOut = /\b(in|out)(?= \w+ [\w, ]+;)/g;

export function toVersion100(source: string, isFragment: boolean): string {
  const code = source.replace(/\b((high|medium|low)p +)?sampler2D\b/g, "Sampler");
  if (isFragment) {
    const body = withoutVariableIndices(code).replace(/out vec4 (\w+);/, "\n#define $1 gl_FragColor\n");
    // The bias makes textureLod read the first level of a game's texture that has mipmaps.
    return `#extension GL_OES_standard_derivatives : enable${common(", -16.")}${body.replace(inOrOut, "varying")}`;
  }
  const body = withBytesForIntegers(code)
    .replace(inOrOut, (way) => (way === "in" ? "attribute" : "varying"))
    .replaceAll("gl_VertexID", `int(${vertexIndex})`);
  return `${common("")}attribute float ${vertexIndex};\n${body}`;
}
