// The colour of a pixel of a sprite or a trail.
//#if materials
uniform vec4 V[$size];
//#end
in vec4 color;
in vec2 uv;
//#if levels
in float level;
//#end
//#if frames
in vec4 limits;
//#end

vec4 F() {
  //#if levels
  vec2 at = uv;
  //#if nearest
  vec2 whole = vec2(textureSize(P, 0));
  if ($isNearest) at = (floor(at * whole) + .5) / whole;
  //#end
  //#if frames
  at = min(max(at, limits.xy), limits.zw);
  //#end
  vec4 light = textureLod(P, at, round(level)) * color;
  //#else
  vec4 light = texture(P, uv) * color;
  //#end
  //#if bright
  light.rgb *= $brightness;
  if ($isAdditive) light.a = min(max(max(light.r, light.g), max(light.b, light.a)), 1.);
  light = min(light, light.a);
  //#end
  return light;
}
