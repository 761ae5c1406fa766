// The rule for materials of docs/rendering.md in GLSL. It follows the sources of shaders.ts, in shaded batches only.
import { rows } from "./shading.ts";

const varyings = (way: string): string => `
uniform vec4 shading[${rows.count}];
${way} vec4 v_mapped;
${way} vec4 v_particle;
${way} vec3 v_position;
${way} vec2 v_surface;
`;

/** Defines passShading(), which takes what corner() has returned. */
export const vertexShading = (sprites: boolean): string => `${varyings("out")}
in vec4 a_particle;
${sprites ? "#define a_textureU surface.x" : "in float a_textureU;"}

vec2 mapSurface(int row) {
  vec2 random = fract(a_particle.y * vec2(1, 256));
  return vec2(a_textureU, surface.y) * shading[row].xy - shading[row].zw * a_particle.x + shading[row + 1].xy * random;
}

void passShading(vec3 p) {
  v_mapped = vec4(mapSurface(${rows.mapping}), mapSurface(${rows.dissolveMapping}));
  v_particle = a_particle;
  v_position = p;
  v_surface = surface;
}
`;

/** The rows of a picture that sampleFrame takes. They are passed by value, since WebGL 1 cannot index by a variable. */
const pictureRows = (row: number): string => `mat4(${[0, 2, 3, 4].map((k) => `shading[${row + k}]`)})`;

/**
 * Defines shaded(), which takes the place of texel() * color. game is the source of a game's shader, or empty. A
 * renderer whose target holds linear light sets linearTarget first.
 *
 * A frame is filtered here, from four texels, because it is a part of a sheet and the GPU cannot repeat it.
 */
export const fragmentShading = (game: string): string => `${varyings("in")}
uniform sampler2D mask, dissolveMask;
bool linearTarget = false;

struct Surface {
  vec4 result, texel, color;
  vec3 position;
  vec2 uv;
  float age, random, custom;
};

vec4 sampleFrame(sampler2D picture, mat4 rows, vec4 frame, vec2 p, vec2 repeat, float lod) {
  vec4 trim = rows[1], last = rows[3], sum = vec4(0);
  vec2 size = rows[0].xy / exp2(min(lod, last.w));
  vec2 first = floor(frame.xy * size + .02), count = ceil(frame.zw * size - .02) - first;
  p = mix(frame.xy, frame.zw, mix(clamp(p, 0., 1.), fract(p), repeat)) * size - first;
  if (last.z > 0.) p = floor(p) + .5;
  for (int i = 0; i < 4; i++) {
    vec2 cell = floor(p - .5) + .5 + vec2(i - i / 2 * 2, i / 2), weight = 1. - abs(cell - p);
    cell = (first + mix(clamp(cell, vec2(.5), count - .5), mod(cell, count), repeat)) / size;
    vec4 t = textureLod(picture, mat2(rows[2]) * cell + last.xy, lod);
    if (rows[0].w > 0.) t = toSRGB(t);
    if (rows[0].z > 0.) t.rgb *= t.a;
    if (distance(cell, clamp(cell, trim.xy, trim.zw)) == 0.) sum += t * weight.x * weight.y;
  }
  return sum;
}

vec4 sampleSprite(vec2 p) {
  return sampleFrame(sheet, ${pictureRows(rows.sprite)}, edges, p, shading[${rows.mapping + 1}].zw, round(level));
}

vec4 behind(vec2 offset) {
  if (U_noBackdrop > 0.) return vec4(0);
#ifdef WGSL
  offset.y = -offset.y;
#endif
  vec2 p = gl_FragCoord.xy + offset * vec2(1, sign(U_toClip.y));
  vec4 c = textureLod(backdrop, p / vec2(textureSize(backdrop, 0)), 0.);
  return linearTarget ? toSRGB(c) : c;
}

float lightOf(vec4 c) {
  return dot(c.rgb, vec3(.2126, .7152, .0722));
}

Surface usualSurface() {
  vec4 t = sampleSprite(v_mapped.xy), dissolve = shading[${rows.dissolve}], edge = shading[${rows.edgeColor}];
  if (shading[${rows.mask}].x > 0.) {
    t *= lightOf(sampleFrame(mask, ${pictureRows(rows.mask)}, shading[${rows.mask + 1}], v_surface, vec2(0), 0.));
  }
  float n = lightOf(t), x = 31. * clamp(n, 0., 1.), i = min(floor(x), 30.);
  if (dissolve.z > 0.) {
    t = mix(shading[${rows.gradient} + int(i)], shading[${rows.gradient + 1} + int(i)], x - i) * (shading[${rows.gradient}].a > 0. ? t.a : 1.);
  }
  vec4 c = t * color;
  if (shading[${rows.dissolveMask}].x > 0.) {
    n = lightOf(sampleFrame(dissolveMask, ${pictureRows(rows.dissolveMask)}, shading[${rows.dissolveMask + 1}], v_mapped.zw, shading[${rows.dissolveMapping + 1}].zw, 0.));
  }
  if (dissolve.x > 0.) {
    float band = dissolve.x + dissolve.y, d = n + band - v_particle.w * (1. + band);
    c.rgb = mix(c.rgb, edge.rgb * c.a, edge.a * clamp((band - d) / max(dissolve.y, 1e-6), 0., 1.));
    c *= clamp(d / dissolve.x, 0., 1.);
  }
  return Surface(c, t, color, v_position, v_surface, v_particle.x, v_particle.y, v_particle.z);
}
#line 1
${game || "vec4 shade(Surface s) { return s.result; }"}
vec4 shaded() {
  return shade(usualSurface());
}
`;
