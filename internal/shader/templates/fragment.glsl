// The colour of a pixel of a sprite or a trail.
//#if materials
uniform vec4 V[$size];
//#end
in vec4 color;
in vec3 sampled;
//#if frames
in vec4 limits;
//#end

vec4 F() {
  vec2 uv = sampled.xy;
  //#if nearest
  vec2 whole = vec2(textureSize(P, 0));
  if ($isNearest) uv = (floor(uv * whole) + .5) / whole;
  //#end
  //#if frames
  uv = min(max(uv, limits.xy), limits.zw);
  //#end
  vec4 light = textureLod(P, uv, round(sampled.z)) * color;
  //#if bright
  light.rgb *= $brightness;
  if ($isAdditive) light.a = min(max(max(light.r, light.g), max(light.b, light.a)), 1.);
  light = min(light, light.a);
  //#end
  return light;
}
