export { default } from "../types/gpu/preset.js";
