import * as GL from "./enums.ts";

/** A linked program, and where its three arrays go: the module's values, the instance and the camera. */
export type Program = [WebGLProgram, ...(WebGLUniformLocation | null)[]];

const header = `#version 300 es
precision highp float;precision highp int;uniform highp usampler2DArray S,T;uniform sampler2D P;uniform vec4 I[12],C[7];
`;

/** One triangle that covers the viewport. */
export const coverSource = "void main(){gl_Position=vec4(gl_VertexID%2*4-1,gl_VertexID/2*4-1,0,1);}";

/** Links a module's shaders, and leaves the program in use. */
export function link(gl: WebGL2RenderingContext, vertex: string, fragment: string): Program {
  const program = gl.createProgram();
  const shaders = [vertex, fragment].map((source, i) => {
    const shader = gl.createShader(i ? GL.FRAGMENT_SHADER : GL.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, header + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, GL.LINK_STATUS) && !gl.isContextLost()) {
    const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error(`mote: the shaders did not compile: ${gl.getProgramInfoLog(program)}${logs}`);
  }
  for (const shader of shaders) gl.deleteShader(shader);
  gl.useProgram(program);
  const locate = (name: string): WebGLUniformLocation | null => gl.getUniformLocation(program, name);
  for (const [unit, name] of [..."STP"].entries()) gl.uniform1i(locate(name), unit);
  return [program, ...[..."VIC"].map(locate)];
}
