import type { BufferGeometry, ShaderMaterial, ShaderMaterialParameters, Texture, WebGLRenderer } from "three";
import type { Attribute } from "../draw/attributes.gen.ts";
import type { Batch } from "../index.ts";
/** The colour and depth of the scene drawn so far, as one camera's meshes read them. */
export interface SceneBuffers<R = WebGLRenderer> {
    /** Nothing of the page shows through the scene. */
    opaque: boolean;
    softness: number;
    depthTexture: Texture | null;
    /** Whether the target can be copied in the middle of a render. */
    canCopy(renderer: R): boolean;
    /** Whether the target holds light, whose alpha must not be added past 1. */
    isUnbounded(renderer: R): boolean;
    /** Whether clip space's z runs from 0 to 1, and not from -1. */
    clipsZeroToOne(renderer: R): boolean;
    color(renderer: R): Texture;
    /** The host's depth texture, or a copy of the target's own, made once for each eye. Null if there is none. */
    depth(renderer: R, eye: object): Texture | null;
    dispose(): void;
}
/** Copies a run of a batch's entries to a geometry's attributes. */
export type FillColumns = (batch: Batch, first: number, count: number) => void;
export interface Backend<R = WebGLRenderer, M = ShaderMaterial> {
    /** Throws an error if it is not a renderer of this kind. */
    check(renderer: unknown): void;
    sceneBuffers(): SceneBuffers<R>;
    /** A material with the shaders of shaders.ts, after what they need of the renderer. */
    material(parameters: ShaderMaterialParameters): M;
    /** Called before each draw call, once the uniforms are set. */
    prepare?(renderer: R, material: M): void;
    /** Why a material that has been drawn with did not compile, if it did not. */
    faultOf(renderer: R, material: M): string | undefined;
    /** Gives a geometry an instance attribute for each column. */
    addColumns(geometry: BufferGeometry, attributes: readonly Attribute[], capacity: number): FillColumns;
}
