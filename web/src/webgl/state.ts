/** Saves the state that a BatchRenderer changes, with this many texture units, and returns a function that restores it. */
export function saveState(gl: WebGL2RenderingContext, units: number): () => void {
  const [program, array, buffer, activeUnit, depthMask, equationRgb, equationAlpha, ...factors] = [
    gl.CURRENT_PROGRAM,
    gl.VERTEX_ARRAY_BINDING,
    gl.ARRAY_BUFFER_BINDING,
    gl.ACTIVE_TEXTURE,
    gl.DEPTH_WRITEMASK,
    gl.BLEND_EQUATION_RGB,
    gl.BLEND_EQUATION_ALPHA,
    gl.BLEND_SRC_RGB,
    gl.BLEND_DST_RGB,
    gl.BLEND_SRC_ALPHA,
    gl.BLEND_DST_ALPHA,
  ].map((name) => gl.getParameter(name));
  const switches = [gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST].map((name) => ({ name, on: gl.isEnabled(name) }));
  const bound = Array.from({ length: units }, (_, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    return { texture: gl.getParameter(gl.TEXTURE_BINDING_2D), sampler: gl.getParameter(gl.SAMPLER_BINDING) };
  });
  return () => {
    for (const [unit, { texture, sampler }] of bound.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    }
    for (const { name, on } of switches) gl[on ? "enable" : "disable"](name);
    gl.activeTexture(activeUnit);
    gl.useProgram(program);
    gl.bindVertexArray(array);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.depthMask(depthMask);
    gl.blendEquationSeparate(equationRgb, equationAlpha);
    gl.blendFuncSeparate(factors[0], factors[1], factors[2], factors[3]);
  };
}
