// The rules of docs/rendering.md in GLSL. A renderer adds main, and says where a point of the world lands.
// A batch's column is the attribute a_name. It holds nothing useful unless HAS_name is true.
// WebGL 1 runs this too, so it has no %, and no bit operation but the one that unpacks a colour.

import type { Pixels, Sheet } from "../index.ts";
import { type Attribute, spriteAttributes } from "./attributes.gen.ts";
import { maxLevel } from "./sheet.ts";
import { uniformsSource } from "./uniforms.ts";

/** Declares columns to a vertex shader. */
export function declareAttributes(attributes: readonly Attribute[]): string {
  return attributes.map(({ column, integer }) => `in ${integer ? "uint" : "float"} a_${column};`).join("\n");
}

const tableWidth = 256;

/** A sheet's frames as the float texels that the shaders look up: two a frame, its edges and its size. */
export function frameTable(sheet: Sheet): { width: number; height: number; data: Float32Array } {
  const height = Math.ceil((2 * sheet.frames.length) / tableWidth);
  const data = new Float32Array(4 * tableWidth * height);
  for (const [i, f] of sheet.frames.entries()) data.set([f.u0, f.v0, f.u1, f.v1, f.width, f.height], 8 * i);
  return { width: tableWidth, height, data };
}

/** The levels that a sheet has, from the largest. There are none if the host supplies it. */
export function levelsOf(sheet: Sheet): Pixels[] {
  const levels = new Set(Array.from({ length: maxLevel + 1 }, (_, level) => sheet.image(level)));
  return [...levels].filter((level) => level !== null);
}

/**
 * edges and level are the same at every corner, but are not declared flat. With a flat varying, ANGLE on Metal
 * rewrites the indices of every draw call, because Metal takes the value from the first vertex and GL from the last.
 */
const varyings = (way: string): string => `${uniformsSource}
${way} vec2 sheetUV;
${way} vec4 color;
${way} vec4 edges;
${way} float level;
`;

const vertexCommon = `${varyings("out")}
uniform highp sampler2D frames;
vec2 frameSize, surface;

void readFrame(int frame) {
  ivec2 cell = ivec2(2 * frame - 2 * frame / ${tableWidth} * ${tableWidth}, 2 * frame / ${tableWidth});
  edges = texelFetch(frames, cell, 0);
  if (U_inPixels > 0.) edges /= U_pictureSize.xyxy;
  frameSize = texelFetch(frames, cell + ivec2(1, 0), 0).xy;
  if (frameSize.x == 0.) frameSize = (edges.zw - edges.xy) * U_pictureSize;
}

vec4 toPixels(vec3 p) {
  return mat4(U_toPixelsX, U_toPixelsY, U_toPixelsZ, U_toPixelsW) * vec4(p, 1);
}

vec4 toClip(vec3 p) {
  vec4 pixel = toPixels(p);
  return vec4(pixel.xy * U_toClip.xy + pixel.w * U_toClip.zw, pixel.zw);
}
`;

/** Says which of its sprite's corners a vertex is. A renderer puts this, or its own, before spriteSource. */
export const spriteUV = "#define SPRITE_UV vec2(gl_VertexID - gl_VertexID / 2 * 2, gl_VertexID / 2)\n";

/** Defines corner(), which sets the varyings, center and surface, and returns the vertex's position in the world. */
export const spriteSource = `${vertexCommon}
${declareAttributes(spriteAttributes)}
vec3 center;

vec3 rotate(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}

vec3 corner() {
  surface = SPRITE_UV;
  readFrame(HAS_frame ? int(a_frame) : int(U_firstFrame));
  center = vec3(a_x, a_y, U_isFlat > 0. ? 0. : a_z);
  float scale = U_isFlat > 0. ? U_focal : U_focal / max(dot(U_eye - center, U_back), U_near);

  vec2 size = vec2(a_width, a_height) * (U_native > 0. ? frameSize : vec2(1)) * scale;
  if (!HAS_height) size.y = abs(size.x) * frameSize.y / frameSize.x;
  vec2 fade = min(abs(size), 1.);
  size = sign(size) * max(abs(size), 1.) * step(.5, max(fade.x, fade.y));
  vec2 texels = frameSize / max(abs(size), 1.);
  level = min(max(floor(log2(max(texels.x, texels.y)) + .5), U_levels.x), U_levels.y);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255. * fade.x * fade.y;
  sheetUV = mix(edges.xy, edges.zw, surface);

  vec3 right = vec3(1, 0, 0), down = vec3(0, 1, 0);
  if (U_isFlat > 0.) {
    if (U_snap > 0.) {
      vec2 origin = toPixels(center).xy - U_anchor * size;
      center.xy += inverse(mat2(U_toPixelsX.xy, U_toPixelsY.xy)) * (floor(origin + .5) - origin);
    }
  } else if (U_facing == 2.) {
    right = rotate(right);
    down = rotate(vec3(0, 0, 1));
  } else {
    vec3 toEye = normalize(U_eye - center), up = U_facing == 1. ? vec3(a_turnX, a_turnY, a_turnZ) : U_up;
    right = cross(up, toEye);
    right = dot(right, right) < 1e-12 ? U_right : normalize(right);
    down = U_facing == 1. ? -up : cross(right, toEye);
  }
  vec2 offset = (surface - U_anchor) * size / scale;
  if (HAS_rotation) {
    float angle = mod(a_rotation + 3.14159265, 6.28318531) - 3.14159265, c = cos(angle), s = sin(angle);
    offset = mat2(c, s, -s, c) * offset;
  }
  return center + offset.x * right + offset.y * down;
}
`;

/** Defines corner() and center for the vertices of ribbons, meshes and lines. */
export const vertexSource = `${vertexCommon}
in vec3 vertexPosition;
in vec4 vertexColor, vertexMapping;
vec3 center;

vec3 corner() {
  readFrame(int(vertexMapping.z));
  surface = vertexMapping.xy;
  sheetUV = mix(edges.xy, edges.zw, surface);
  level = vertexMapping.w;
  color = vertexColor;
  center = vertexPosition;
  return vertexPosition;
}
`;

/** Defines texel(), clampColor() and overlay(). A renderer first defines toSRGB(), for its textures of linear light. */
export const fragmentSource = `${varyings("in")}
uniform sampler2D sheet, backdrop;

vec4 texel() {
  if (U_textured == 0.) return vec4(1);
  vec2 size = U_pictureSize * U_resolution, p = sheetUV * size, inside = vec2(1);
  if (U_nearest > 0.) p = floor(p) + .5;
  float k = U_hosted > 0. ? 1. : exp2(round(level));
  p = k * clamp(p / k, floor(edges.xy * size / k + .02) + .5, ceil(edges.zw * size / k - .02) - .5);
  if (U_hosted > 0.) {
    vec2 framed = p;
    p = clamp(framed, U_trim.xy * size + .5, U_trim.zw * size - .5);
    inside = max(1. - abs(framed - p), 0.);
  }
  vec4 t = textureLod(sheet, mat2(U_toTexture) * (p / size) + U_textureOrigin, round(level));
  if (U_linear > 0.) t = toSRGB(t);
  if (U_straight > 0.) t.rgb *= t.a;
  return t * inside.x * inside.y;
}

vec4 clampColor(vec4 s) {
  if (U_isAdditive > 0.) s.a = min(max(max(s.r, s.g), max(s.b, s.a)), 1.);
  return vec4(min(s.rgb, s.a), s.a);
}

vec4 overlay(vec4 s) {
  if (U_noBackdrop > 0.) return vec4(s.rgb + (1. - s.a) / 2., s.a);
  vec4 d = texelFetch(backdrop, ivec2(gl_FragCoord.xy), 0);
  vec3 light = s.a * d.a - 2. * (s.a - s.rgb) * (d.a - d.rgb);
  return vec4(mix(light, 2. * s.rgb * d.rgb, step(2. * d.rgb, vec3(d.a))) + s.rgb * (1. - d.a), s.a);
}
`;
