import type { Material } from "../index.ts";
/** A particle is gone at this share of the distance at which it starts to fade. */
export declare const fadeEnd = 0.3;
export declare function vertexShader(kind: Material["kind"], shaded: boolean): string;
/**
 * Defines gapTo, which returns how much deeper than a point of the view the depth z is. deeper is the sign of the way
 * that depths grow. It uses the projectionMatrix uniform, and not the camera's inverse matrix. Up to r178 only the
 * uniform is reversed with a reversed depth buffer, and a mirror's camera does not update its inverse.
 */
export declare const gapSource = "uniform mat4 projectionMatrix;\nuniform bool zeroToOne;\nfloat gapTo(vec3 point, float z, float deeper) {\n  if (!zeroToOne) z = 2. * z - 1.;\n  // The points whose depth is z form a plane, which this point's ray meets.\n  vec4 plane = vec4(0, 0, -deeper, deeper * z) * projectionMatrix;\n  vec3 ray = projectionMatrix[2].w == 0. ? vec3(0, 0, -1) : point / -point.z;\n  return dot(plane, vec4(point, 1)) / max(abs(dot(plane.xyz, ray)), 1e-20);\n}\n";
/** game is null for plain batches, empty for the usual shading, and otherwise the source of a game's shader. */
export declare const fragmentShader: (game: string | null) => string;
