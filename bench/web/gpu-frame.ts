// Runs in a page: the script's time and uploads in a frame of a compiled effect, for few particles and for many.
import { GPUWorld } from "motefx/gpu/webgl";
import flow from "../../examples/web/millions/flow.mote.json?gpu";
import { compare, type Result } from "./contest.ts";

const counts = [10_000, 1_000_000];
const frames = 500;

/** Returns a function that plays some frames, and gives their mean cost. */
function contestant(count: number): () => { µs: number; bytes: number } {
  const gl = document.createElement("canvas").getContext("webgl2") as WebGL2RenderingContext;
  const { drawArrays, uniform4fv } = WebGL2RenderingContext.prototype;
  let bytes = 0;
  // A software rasteriser shares the processor with the script, so it is given no vertices.
  gl.drawArrays = (mode) => drawArrays.call(gl, mode, 0, 0);
  gl.uniform4fv = (location, values: Float32Array) => {
    bytes += location ? values.byteLength : 0;
    Reflect.apply(uniform4fv, gl, [location, values]);
  };
  const world = new GPUWorld(gl, { restoreState: false });
  world.play(flow, { parameters: { density: count / 10_000 } });
  return () => {
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    bytes = 0;
    const start = performance.now();
    for (let i = 0; i < frames; i++) {
      world.update(1 / 60);
      world.draw();
    }
    return { µs: (1000 * (performance.now() - start)) / frames, bytes: bytes / frames };
  };
}

export function measure(unit: "µs" | "bytes", rounds: number): Result {
  const contestants = counts.map(contestant);
  const round = (): number[] => contestants.map((play) => play()[unit]);
  round(); // fills the effect, and warms the code up
  const names = counts.map((count) => `${count.toLocaleString("en")} particles`);
  return compare(names, Array.from({ length: rounds }, round), unit);
}
