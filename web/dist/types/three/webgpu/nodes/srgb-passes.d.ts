import { BufferGeometry, LOD, type WebGPURenderer } from "three/webgpu";
import type { BatchMesh } from "../../batch-mesh.ts";
/** The transfer functions of IEC 61966-2-1, under the names that WebGLRenderer's shaders have for them. */
export declare const transferSource = "\nvec4 sRGBTransferOETF(vec4 c) {\n  return vec4(mix(1.055 * pow(max(c.rgb, 1e-6), vec3(1. / 2.4)) - .055, 12.92 * c.rgb, step(c.rgb, vec3(.0031308))), c.a);\n}\nvec4 sRGBTransferEOTF(vec4 c) {\n  return vec4(mix(pow((max(c.rgb, 0.) + .055) / 1.055, vec3(2.4)), c.rgb / 12.92, step(c.rgb, vec3(.04045))), c.a);\n}\n";
/** Whether what is being drawn on holds sRGB at the moment. */
export declare function holdsSRGB(renderer: Pick<WebGPURenderer, "getRenderTarget">): boolean;
/** The passes around one object's particles. It is a LOD because a render calls a LOD's update before listing its children. */
export declare class SRGBPasses extends LOD {
    #private;
    /** Shows the passes that these meshes need, in a render that is starting. */
    arrange(renderer: WebGPURenderer, batches: BatchMesh<BufferGeometry>[]): void;
    dispose(): void;
}
