// The shared shaders, joined to three.js's camera, colour management, fog, depth and clipping planes. Before them, a
// backend puts what WebGLRenderer's chunks declare, and the functions depthGap and fogged.

import { meshAttributes } from "../draw/attributes.gen.ts";
import { declareAttributes, fragmentSource, spriteSource, vertexSource } from "../draw/shaders.ts";
import { fragmentShading, vertexShading } from "../draw/shading-shaders.ts";
import type { Material } from "../index.ts";

/** A particle is gone at this share of the distance at which it starts to fade. */
export const fadeEnd = 0.3;

const common = `uniform float nearFade;
varying vec3 fromEye;
varying vec3 viewPosition;
float nearOpacity(vec3 v) {
  return nearFade > 0. ? smoothstep(${fadeEnd} * nearFade, nearFade, length(v)) : 1.;
}
`;

/** A mesh writes depth, so it cannot fade: near the eye it shrinks instead. */
const meshSource = `${vertexSource}
${declareAttributes(meshAttributes)}
vec3 rotate(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}
vec3 meshCorner() {
  center = vec3(a_x, a_y, a_z);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  color.rgb *= .65 + .05 * dot(rotate(normal), vec3(2, 6, 3));
  return center + abs(a_width) * sign(color.a) * nearOpacity(center - U_eye) * rotate(vertexPosition);
}
`;

export function vertexShader(kind: Material["kind"], shaded: boolean): string {
  return `${common}
${{ sprites: spriteSource, ribbons: vertexSource, meshes: meshSource }[kind]}
${shaded ? vertexShading(kind === "sprites") : ""}
void main() {
  vec3 p = ${kind === "meshes" ? "meshCorner" : "corner"}();
  ${shaded ? "passShading(p);" : ""}
  vec4 mvPosition = modelViewMatrix * vec4(p, 1);
  gl_Position = U_isFlat > 0. ? toClip(p) : projectionMatrix * mvPosition;
  fromEye = (U_facing == 0. ? center : p) - U_eye;
  viewPosition = mvPosition.xyz;
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}`;
}

/**
 * Defines gapTo, which returns how much deeper than a point of the view the depth z is. deeper is the sign of the way
 * that depths grow. It uses the projectionMatrix uniform, and not the camera's inverse matrix. Up to r178 only the
 * uniform is reversed with a reversed depth buffer, and a mirror's camera does not update its inverse.
 */
export const gapSource = `uniform mat4 projectionMatrix;
uniform bool zeroToOne;
float gapTo(vec3 point, float z, float deeper) {
  if (!zeroToOne) z = 2. * z - 1.;
  // The points whose depth is z form a plane, which this point's ray meets.
  vec4 plane = vec4(0, 0, -deeper, deeper * z) * projectionMatrix;
  vec3 ray = projectionMatrix[2].w == 0. ? vec3(0, 0, -1) : point / -point.z;
  return dot(plane, vec4(point, 1)) / max(abs(dot(plane.xyz, ray)), 1e-20);
}
`;

/** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
export const fragmentShader = (game: string | null): string => `${common}
#define toSRGB sRGBTransferOETF
${fragmentSource}
uniform float softness;
uniform bool takesFogColor, clamps;
${game === null ? "" : `#define SHADED${fragmentShading(game)}`}
void main() {
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
  // A canvas or a headset holds sRGB, and blends as every other renderer does. A render target holds linear light.
  bool encoded = linearToOutputTexel(vec4(.5)).g > .6;
#ifdef SHADED
  linearTarget = !encoded;
  vec4 s = shaded();
#else
  vec4 s = texel() * color;
#endif
  vec3 light = sRGBTransferEOTF(s / max(s.a, 1e-6)).rgb * U_brightness;
#ifdef TONE_MAPPING
  s.rgb = linearToOutputTexel(vec4(toneMapping(light), 1)).rgb * s.a;
#else
  s.rgb = encoded ? s.rgb * U_brightness : light * s.a;
#endif
  if (encoded || clamps) s = clampColor(s);

  if (U_isFlat == 0.) {
    s = fogged(s, viewPosition, takesFogColor);
    if (U_textured > 0.) s *= nearOpacity(fromEye);
    if (softness > 0.) s *= clamp(depthGap(viewPosition) / softness, 0., 1.);
  }
  gl_FragColor = U_overlay > 0. ? overlay(s) : s;
}`;
