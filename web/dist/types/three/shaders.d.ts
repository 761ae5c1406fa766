import type { Material } from "../index.ts";
/** A particle is gone at this share of the distance at which it starts to fade. */
export declare const fadeEnd = 0.3;
export declare function vertexShader(kind: Material["kind"]): string;
/**
 * It reads depths through the projectionMatrix uniform, and not the camera's inverse matrix. Up to r178 only the
 * uniform is reversed with a reversed depth buffer, and a mirror's camera does not update its inverse.
 */
export declare const fragmentShader: string;
