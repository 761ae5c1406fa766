// The shared shaders, joined to three.js's camera, colour management, fog, depth and clipping planes.

import { meshAttributes } from "../draw/attributes.gen.ts";
import { declareAttributes, fragmentSource, spriteSource, vertexSource } from "../draw/shaders.ts";
import type { Material } from "../index.ts";

/** A particle is gone at this share of the distance at which it starts to fade. */
export const fadeEnd = 0.3;

const common = `#include <common>
#include <logdepthbuf_pars_STAGE>
#include <clipping_planes_pars_STAGE>
#include <fog_pars_STAGE>
uniform float nearFade;
varying vec3 fromEye;
varying float depth;
float nearOpacity(vec3 v) {
  return nearFade > 0. ? smoothstep(${fadeEnd} * nearFade, nearFade, length(v)) : 1.;
}
`;

/**
 * A solid cannot fade without showing what it has hidden, so near the eye it shrinks. It declares only the columns
 * that it reads: with three.js's own, all of a sprite's would pass the 16 attributes that a GPU has.
 */
const solidSource = `${vertexSource}
${declareAttributes(meshAttributes)}
vec3 rotate(vec3 v) {
  vec3 q = vec3(a_turnX, a_turnY, a_turnZ);
  return v + 2. * cross(q, cross(q, v) + a_turnW * v);
}
vec3 solid() {
  center = vec3(a_x, a_y, a_z);
  color = vec4(uvec4(a_color) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  color.rgb *= .65 + .05 * dot(rotate(normal), vec3(2, 6, 3));
  return center + abs(a_width) * sign(color.a) * nearOpacity(center - U_eye) * rotate(vertexPosition);
}
`;

export function vertexShader(kind: Material["kind"]): string {
  return `${common.replaceAll("STAGE", "vertex")}
${{ sprites: spriteSource, ribbons: vertexSource, meshes: solidSource }[kind]}
void main() {
  vec3 p = ${kind === "meshes" ? "solid" : "corner"}();
  vec4 mvPosition = modelViewMatrix * vec4(p, 1);
  gl_Position = U_isFlat > 0. ? toClip(p) : projectionMatrix * mvPosition;
  fromEye = (U_facing == 0. ? center : p) - U_eye;
  depth = -mvPosition.z;
#include <logdepthbuf_vertex>
#include <clipping_planes_vertex>
#include <fog_vertex>
}`;
}

export const fragmentShader = `${/* @__PURE__ */ common.replaceAll("STAGE", "fragment")}
${fragmentSource}
uniform highp sampler2D sceneDepth;
uniform mat4 unproject;
uniform vec2 targetSize;
uniform float softness;
uniform bool linearTexels, covers, bounded;

float behind() {
  float z = textureLod(sceneDepth, gl_FragCoord.xy / targetSize, 0.).r;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  if (!isOrthographic) return exp2(2. * z / logDepthBufFC) - 1.;
#endif
#if !defined(USE_REVERSED_DEPTH_BUFFER) && !defined(USE_REVERSEDEPTHBUF)
  z = 2. * z - 1.;
#endif
  vec4 p = unproject * vec4(0, 0, z, 1);
  return -p.z / p.w;
}

void main() {
#include <clipping_planes_fragment>
#include <logdepthbuf_fragment>
  vec4 s = texel();
  if (linearTexels) {
    float held = U_straight > 0. ? max(s.a, 1e-6) : 1.;
    s.rgb = sRGBTransferOETF(s / held).rgb * held;
  }
  s *= color;

  // A canvas or a headset holds sRGB, and blends as every other renderer does. A render target holds linear light.
  bool encoded = linearToOutputTexel(vec4(.5)).g > .6;
  vec3 light = sRGBTransferEOTF(s / max(s.a, 1e-6)).rgb * U_brightness;
#ifdef TONE_MAPPING
  s.rgb = linearToOutputTexel(vec4(toneMapping(light), 1)).rgb * s.a;
#else
  s.rgb = encoded ? s.rgb * U_brightness : light * s.a;
#endif
  if (encoded || bounded) s = clampColor(s);

  if (U_isFlat == 0.) {
#ifdef USE_FOG
#ifdef FOG_EXP2
    float fog = 1. - exp(-pow2(fogDensity * depth));
#else
    float fog = smoothstep(fogNear, fogFar, depth);
#endif
    s = mix(s, covers ? vec4(fogColor, 1) * s.a : vec4(0), fog);
#endif
    if (U_textured > 0.) s *= nearOpacity(fromEye);
    if (softness > 0.) s *= saturate((behind() - depth) / softness);
  }
  gl_FragColor = U_overlay > 0. ? overlay(s) : s;
}`;
