import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
  type WebGLRenderer,
} from "three";
import type { Backend } from "../backend.ts";
import { markForUpload } from "../geometry.ts";
import { gapSource } from "../shaders.ts";
import { WebGLSceneBuffers } from "./scene-buffers.ts";

const chunks = (stage: string): string => `#include <logdepthbuf_pars_${stage}>
#include <clipping_planes_pars_${stage}>
#include <fog_pars_${stage}>
`;

// The chunk <common> is left out, since a game's shader may define PI or rand itself.
const fragmentStart = `${chunks("fragment")}${gapSource}
uniform highp sampler2D sceneDepth;
uniform vec2 targetSize;

float depthGap(vec3 point) {
  float z = textureLod(sceneDepth, gl_FragCoord.xy / targetSize, 0.).r, deeper = -1.;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  if (!isOrthographic) return exp2(2. * z / logDepthBufFC) - 1. + point.z;
#endif
#if !defined(USE_REVERSED_DEPTH_BUFFER) && !defined(USE_REVERSEDEPTHBUF)
  deeper = 1.;
#endif
  return gapTo(point, z, deeper);
}

vec4 fogged(vec4 s, vec3 point, bool takesColor) {
#ifdef USE_FOG
#ifdef FOG_EXP2
  float fog = 1. - exp(-fogDensity * fogDensity * point.z * point.z);
#else
  float fog = smoothstep(fogNear, fogFar, -point.z);
#endif
  s = mix(s, takesColor ? vec4(fogColor, 1) * s.a : vec4(0), fog);
#endif
  return s;
}
`;

/** What three.js keeps of a material that it has compiled. */
interface Compiled {
  currentProgram?: { diagnostics?: { runnable: boolean; programLog: string; fragmentShader: { log: string } } };
}

export const backend: Backend = {
  check(renderer) {
    if ((renderer as WebGLRenderer)?.properties) return;
    throw new Error(
      'mote: MoteObject.update needs a WebGLRenderer, and then a camera. For a WebGPURenderer, import MoteObject from "motefx/three/webgpu"',
    );
  },

  sceneBuffers: () => new WebGLSceneBuffers(),

  material(parameters) {
    const material = new ShaderMaterial({ ...parameters, fog: true, clipping: true });
    // Firefox and WebKit count gl_VertexID as an attribute, which a shaded sprite has no room for. uv is declared anyway.
    material.vertexShader = `#define SPRITE_UV uv\n#include <common>\n${chunks("vertex")}${material.vertexShader}`;
    material.fragmentShader = fragmentStart + material.fragmentShader;
    Object.assign(material.uniforms, UniformsUtils.clone(UniformsLib.fog));
    return material;
  },

  faultOf(renderer, material) {
    const diagnostics = (renderer.properties.get(material) as Compiled).currentProgram?.diagnostics;
    return diagnostics?.runnable === false ? diagnostics.fragmentShader.log || diagnostics.programLog : undefined;
  },

  addColumns(geometry, attributes, capacity) {
    const buffers = attributes.map(({ column, integer }) => {
      const buffer = new InstancedBufferAttribute(new (integer ? Uint32Array : Float32Array)(capacity), 1);
      geometry.setAttribute(`a_${column}`, buffer.setUsage(DynamicDrawUsage));
      return buffer;
    });
    return ({ at, floats, words }, first, count) => {
      for (let i = 0; i < attributes.length; i++) {
        const { column, integer } = attributes[i];
        if (!at[column]) continue;
        const start = at[column] + first;
        buffers[i].array.set((integer ? words : floats).subarray(start, start + count));
        markForUpload(buffers[i], count);
      }
    };
  },
};
