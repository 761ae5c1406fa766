export { backend } from "./backend.ts";
export { SRGBPasses } from "./srgb-passes.ts";
