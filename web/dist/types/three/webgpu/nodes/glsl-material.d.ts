import { type Node, type NodeBuilder, type NodeFrame, NodeMaterial } from "three/webgpu";
import { type Variable } from "../../../wgsl/index.ts";
/** Values by name, as a ShaderMaterial takes them. */
export type UniformValues = Record<string, {
    value: unknown;
}>;
/** What carries a variable from the vertex shader to the fragment shader. */
export declare const varyingOf: ({ name, type }: Pick<Variable, "name" | "type">) => Node<"vec3">;
export declare const uniformValue: ({ material }: NodeFrame, name: string) => unknown;
/**
 * A ShaderMaterial for WebGPURenderer: it runs GLSL on both backends. The shaders' variables become plain globals,
 * which nodes fill before they call main, and read afterwards.
 */
export declare class GLSLMaterial extends NodeMaterial {
    #private;
    uniforms: UniformValues;
    vertexShader: string;
    fragmentShader: string;
    /** Whether a ClippingGroup applies to it. */
    clipping: boolean;
    /** Why the shaders could not be translated. It then draws nothing. */
    fault: string | undefined;
    constructor();
    /** The shaders' text is part of three.js's key already, as each string property is. */
    customProgramCacheKey(): string;
    setup(builder: NodeBuilder): void;
    /** That would place vertices by the attribute position, so fragments are clipped instead. */
    setupHardwareClipping(): void;
    setupClipping(builder: NodeBuilder): ReturnType<NodeMaterial["setupClipping"]>;
    /** The uniforms whose values come from nodes. */
    protected nodesFor(_builder: NodeBuilder): Record<string, () => Node>;
}
