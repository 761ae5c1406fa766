import { type Node, type NodeBuilder, type WebGPURenderer } from "three/webgpu";
import { GLSLMaterial } from "./glsl-material.ts";
/** What WebGLRenderer declares to every vertex shader. */
export declare const vertexStart = "#define SPRITE_UV vec2(gl_VertexID - gl_VertexID / 2 * 2, gl_VertexID / 2)\nuniform mat4 modelViewMatrix, projectionMatrix;\nin vec3 normal;\n";
/** A scene's fog is any node that mixes the output with a colour. It is known by what it makes of black and white. */
export declare const fragmentStart = "\nvec4 sRGBTransferOETF(vec4 c) {\n  return vec4(mix(1.055 * pow(max(c.rgb, 1e-6), vec3(1. / 2.4)) - .055, 12.92 * c.rgb, step(c.rgb, vec3(.0031308))), c.a);\n}\nvec4 sRGBTransferEOTF(vec4 c) {\n  return vec4(mix(pow((max(c.rgb, 0.) + .055) / 1.055, vec3(2.4)), c.rgb / 12.92, step(c.rgb, vec3(.04045))), c.a);\n}\nuniform mat4 projectionMatrix;\nuniform bool zeroToOne;\nfloat gapTo(vec3 point, float z, float deeper) {\n  if (!zeroToOne) z = 2. * z - 1.;\n  // The points whose depth is z form a plane, which this point's ray meets.\n  vec4 plane = vec4(0, 0, -deeper, deeper * z) * projectionMatrix;\n  vec3 ray = projectionMatrix[2].w == 0. ? vec3(0, 0, -1) : point / -point.z;\n  return dot(plane, vec4(point, 1)) / max(abs(dot(plane.xyz, ray)), 1e-20);\n}\n\nuniform bool holdsSRGB, isLogarithmic, isReversed;\nuniform float sceneZ, sceneViewZ;\nuniform vec3 foggedBlack, foggedWhite;\n\nvec4 linearToOutputTexel(vec4 c) {\n  return holdsSRGB ? sRGBTransferOETF(c) : c;\n}\n\nfloat depthGap(vec3 point) {\n  if (isLogarithmic && projectionMatrix[2].w != 0.) return point.z - sceneViewZ;\n  return gapTo(point, sceneZ, isReversed ? -1. : 1.);\n}\n\nvec4 fogged(vec4 s, vec3 point, bool takesColor) {\n  float fog = clamp(1. - foggedWhite.g + foggedBlack.g, 0., 1.);\n  vec4 color = linearToOutputTexel(vec4(foggedBlack / max(fog, 1e-6), 1));\n  return mix(s, takesColor ? color * s.a : vec4(0), fog);\n}\n";
/** How a shader reads the scene's depth. A texture with several samples has a type of its own in WGSL. */
type DepthKind = "none" | "single" | "multisampled";
/** The material of a BatchMesh. Nodes give its shaders the camera, and the scene's fog and depth. */
export declare class BatchMaterial extends GLSLMaterial {
    depthKind: DepthKind;
    /** Changes the shader if it cannot read the depth texture that is set. It is left as it is while none is. */
    prepare(renderer: WebGPURenderer): void;
    protected nodesFor(builder: NodeBuilder): Record<string, () => Node>;
}
export {};
