import type { Material } from "../index.ts";
/** A particle is gone at this share of the distance at which it starts to fade. */
export declare const goneAt = 0.3;
export declare function vertexShader(kind: Material["kind"]): string;
export declare const fragmentShader: string;
