export { type ImageOptions, imagePoints } from "./image.ts";
export { type Attribute, type MeshGeometry, type MeshTexture, meshPoints } from "./mesh.ts";
export type { Picture } from "./pixels.ts";
