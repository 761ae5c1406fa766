import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  REVISION,
  type WebGPURenderer,
} from "three/webgpu";
import type { Backend } from "../../backend.ts";
import { markForUpload } from "../../geometry.ts";
import { BatchMaterial, fragmentStart, vertexStart } from "./batch-material.ts";
import { WebGPUSceneBuffers } from "./scene-buffers.ts";

export const backend: Backend<WebGPURenderer, BatchMaterial> = {
  check(renderer) {
    if (Number.parseInt(REVISION, 10) < 187)
      throw new Error(`mote: WebGPURenderer needs three.js r187, got r${REVISION}`);
    if ((renderer as WebGPURenderer)?.backend) return;
    throw new Error(
      'mote: MoteObject.update needs a WebGPURenderer, and then a camera. For a WebGLRenderer, import MoteObject from "motefx/three"',
    );
  },

  sceneBuffers: () => new WebGPUSceneBuffers(),

  material({ vertexShader, fragmentShader, ...rest }) {
    const shaders = { vertexShader: vertexStart + vertexShader, fragmentShader: fragmentStart + fragmentShader };
    return Object.assign(new BatchMaterial(), rest, shaders, { clipping: true });
  },

  prepare: (renderer, material) => material.prepare(renderer),

  faultOf: (_renderer, material) => material.fault,

  /** WebGPU has only 8 vertex buffers, so the columns are interleaved: the floats in one, and the integers in another. */
  addColumns(geometry, attributes, capacity) {
    const groups = [false, true].map((integers) => {
      const columns = attributes.filter(({ integer }) => integer === integers).map(({ column }) => column);
      const array = new (integers ? Uint32Array : Float32Array)(capacity * columns.length);
      const buffer = new InstancedInterleavedBuffer(array, columns.length).setUsage(DynamicDrawUsage);
      for (const [k, column] of columns.entries()) {
        geometry.setAttribute(`a_${column}`, new InterleavedBufferAttribute(buffer, 1, k));
      }
      return { integers, columns, buffer };
    });
    return ({ at, floats, words }, first, count) => {
      for (const { integers, columns, buffer } of groups) {
        const { array, stride } = buffer;
        const from = integers ? words : floats;
        for (let k = 0; k < stride; k++) {
          const start = at[columns[k]];
          if (start) for (let i = 0; i < count; i++) array[i * stride + k] = from[start + first + i];
        }
        markForUpload(buffer, count * stride);
      }
    };
  },
};
