// All that is made with three.js's node system. It is a file of its own in the package.
export { backend } from "./backend.ts";
export { SRGBPasses } from "./srgb-passes.ts";
