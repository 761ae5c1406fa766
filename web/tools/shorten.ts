// What the minifiers cannot do for the renderers: shorten their GLSL, and the names that it shares with their scripts.
import { readFileSync } from "node:fs";
import { type Plugin, transform } from "esbuild";

/** Takes the comments and the needless spaces out of GLSL. A line that may hold a directive keeps its ends. */
function minifyGLSL(text: string): string {
  return text
    .replace(/\n *\/\/.*/g, "")
    .replace(/\n\s+/g, "\n")
    .replace(/ ([-+*/=?:<>&|]{1,2}|!=) (?![-+])/g, "$1")
    .replace(/([,;]|\}(?= else)|\)(?= [{a-z])|\b(if|for)(?= \()) /g, "$1")
    .replace(/(?<=[;{]|\n\})\n(?=[\w}])/g, "");
}

/** Minifies the renderers' GLSL. Once their scripts are minified, only GLSL and messages have spaces to lose. */
export const shaderFiles: Plugin = {
  name: "shader-files",
  setup(build) {
    build.onLoad({ filter: /src[\\/](draw|three)[\\/].*(shaders|backend)\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "ts", minifyWhitespace: true });
      // The odd parts are error messages.
      const parts = code.split(/(["'`]mote: .*?\))/);
      return { contents: parts.map((part, i) => (i % 2 ? part : minifyGLSL(part))).join(""), loader: "ts" };
    });
  },
};

/**
 * Names inside the renderers, in GLSL, in scripts or in both. None is in the API, in a message, in the core or in a
 * library, because each is replaced wherever it stands as a word, in all scripts alike.
 */
// biome-ignore format: a list
const names = [
  "a_particle", "a_textureU", "adapter", "addColumns", "canCopy", "clampColor", "clamps", "clipsZeroToOne",
  "coarseness", "corner", "deeper", "depthGap", "dissolveMask", "edges", "encoded", "faultOf", "focal", "fogged",
  "framed", "frameSize", "fromEye", "gapTo", "hosted", "inHeadset", "isAdditive", "isFlat", "isGrey", "isUnbounded",
  "keepMargins", "layerMatrix", "lightOf", "linearTarget", "mapSurface", "meshCorner", "metre", "nearOpacity",
  "noBackdrop", "orderPasses", "passShading", "pictureSize", "placement", "readFrame", "releaseAll", "sampleFrame",
  "sceneBuffers", "sceneDepth", "setBatch", "setMaterial", "setProjection", "setShading", "setSheet", "setTarget",
  "SHADED", "sheetUV", "SPRITE_UV", "straight", "surface", "taken", "takesColor", "takesFogColor", "targetSize", "textured",
  "textureOrigin", "toClip", "toEye", "toPixels", "toPixelsW", "toPixelsX", "toPixelsY", "toPixelsZ", "toSRGB",
  "toTexture", "unreadable", "usualSurface", "v_mapped", "v_particle", "v_position", "v_surface", "vertexColor",
  "vertexMapping", "vertexPosition", "viewPosition", "writesDepth", "zeroToOne",
];
const letters = "etnrisaolcdhufpmgvxybwkETNRISAOLCDHUFPMGVXYBWK";
const anyName = new RegExp(String.raw`(?<=\b|\bU_|\\n)(${names.join("|")})\b`, "g");

/** Shortens the names in a renderer's minified script. The new ones are unlike those that a game gives its uniforms. */
export function shortenNames(code: string): string {
  return code.replace(anyName, (name) => {
    const i = names.indexOf(name);
    return "qQ"[i % 2] + letters[i >> 1];
  });
}

/** Replaces a minified script's imports from three.js, of which each source file leaves one, with a single one. */
export async function mergeImports(code: string): Promise<string> {
  const define: Record<string, string> = {};
  const rest = code.replace(/import\{([^}]*)\}from"three";/g, (_, list: string) => {
    for (const [name, alias] of list.split(",").map((item) => item.split(" as "))) define[alias] = `THREE.${name}`;
    return "";
  });
  return rest === code ? code : (await transform(`import*as THREE from"three";${rest}`, { define })).code;
}
