import { type WebGPURenderer } from "three/webgpu";
import type { Backend } from "../../backend.ts";
import { BatchMaterial } from "./batch-material.ts";
export declare const backend: Backend<WebGPURenderer, BatchMaterial>;
