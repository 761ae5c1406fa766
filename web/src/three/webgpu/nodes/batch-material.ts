import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  cameraWorldMatrix,
  float,
  logarithmicDepthToViewZ,
  modelViewMatrix,
  output,
  overrideNodes,
  positionView,
  positionWorld,
  screenUV,
  texture,
  uniform,
  vec3,
  vec4,
} from "three/tsl";
import {
  DepthTexture,
  type Node,
  type NodeBuilder,
  RenderTarget,
  type Texture,
  type WebGPURenderer,
} from "three/webgpu";
import { spriteUV } from "../../../draw/shaders.ts";
import { gapSource } from "../../shaders.ts";
import { GLSLMaterial, uniformValue, varyingOf } from "./glsl-material.ts";
import { holdsSRGB, transferSource } from "./srgb-passes.ts";

/** What WebGLRenderer declares to every vertex shader. */
export const vertexStart = `${spriteUV}uniform mat4 modelViewMatrix, projectionMatrix;\nin vec3 normal;\n`;

/** A scene's fog is any node that mixes the output with a colour. It is known by what it makes of black and white. */
export const fragmentStart = `${transferSource}${gapSource}
uniform bool holdsSRGB, isLogarithmic, isReversed;
uniform float sceneZ, sceneViewZ;
uniform vec3 foggedBlack, foggedWhite;

vec4 linearToOutputTexel(vec4 c) {
  return holdsSRGB ? sRGBTransferOETF(c) : c;
}

float depthGap(vec3 point) {
  if (isLogarithmic && projectionMatrix[2].w != 0.) return point.z - sceneViewZ;
  return gapTo(point, sceneZ, isReversed ? -1. : 1.);
}

vec4 fogged(vec4 s, vec3 point, bool takesColor) {
  float fog = clamp(1. - foggedWhite.g + foggedBlack.g, 0., 1.);
  vec4 color = linearToOutputTexel(vec4(foggedBlack / max(fog, 1e-6), 1));
  return mix(s, takesColor ? color * s.a : vec4(0), fog);
}
`;

/** How a shader reads the scene's depth. A texture with several samples has a type of its own in WGSL. */
type DepthKind = "none" | "single" | "multisampled";

const blankDepths: Partial<Record<DepthKind, Texture>> = {};

function blankDepth(kind: DepthKind): Texture {
  const options = { samples: kind === "multisampled" ? 4 : 0 };
  blankDepths[kind] ??= new RenderTarget(1, 1, { ...options, depthTexture: new DepthTexture(1, 1) })
    .depthTexture as Texture;
  return blankDepths[kind];
}

function fogOf(builder: NodeBuilder, level: number): Node {
  const { fogNode } = builder as NodeBuilder & { fogNode: Node | null };
  if (!fogNode) return vec3(level);
  const inView = varyingOf({ name: "viewPosition", type: "vec3" });
  const inWorld = cameraWorldMatrix.mul(vec4(inView, 1)).xyz;
  output.assign(vec4(level));
  const fogged = overrideNodes(
    [
      [positionView, inView],
      [positionWorld, inWorld],
    ],
    fogNode,
  );
  return vec3(fogged.isolate() as Node as Node<"vec4">).toVar();
}

/** The material of a BatchMesh. Nodes give its shaders the camera, and the scene's fog and depth. */
export class BatchMaterial extends GLSLMaterial {
  depthKind: DepthKind = "none";

  /** Changes the shader if it cannot read the depth texture that is set. It is left as it is while none is. */
  prepare(renderer: WebGPURenderer): void {
    const depth = this.uniforms.sceneDepth.value as Texture | null;
    const kind = (depth?.renderTarget?.samples ?? renderer.currentSamples) > 1 ? "multisampled" : "single";
    if (!depth || kind === this.depthKind) return;
    this.depthKind = kind;
    this.needsUpdate = true;
  }

  protected override nodesFor(builder: NodeBuilder): Record<string, () => Node> {
    const { renderer } = builder;
    let sceneZ: Node<"float"> = float(0);
    if (this.depthKind !== "none") {
      const blank = blankDepth(this.depthKind);
      sceneZ = texture(blank, screenUV).onObjectUpdate(
        (frame) => (uniformValue(frame, "sceneDepth") as Texture) ?? blank,
      ).x;
    }
    return {
      modelViewMatrix: () => modelViewMatrix,
      projectionMatrix: () => cameraProjectionMatrix,
      holdsSRGB: () => uniform(0).onObjectUpdate(() => +holdsSRGB(renderer)),
      isLogarithmic: () => float(+renderer.logarithmicDepthBuffer),
      isReversed: () => float(+renderer.reversedDepthBuffer),
      sceneZ: () => sceneZ,
      sceneViewZ: () => logarithmicDepthToViewZ(sceneZ, cameraNear, cameraFar),
      foggedBlack: () => fogOf(builder, 0),
      foggedWhite: () => fogOf(builder, 1),
    };
  }
}
