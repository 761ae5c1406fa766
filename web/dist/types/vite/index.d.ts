import type { Plugin } from "vite";
/**
 * Checks each *.mote.json file that a site imports or has in its public folder. An imported effect holds its images
 * and fonts, and under the dev server it changes while it plays when its file is saved. With ?gpu, the import is the
 * effect compiled for motefx/gpu.
 */
export default function mote(): Plugin;
