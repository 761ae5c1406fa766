// One corner of a sprite, of a segment of a trail, or of a link, by the rules of docs/rendering.md.
// V[0] is the count of particles, the length of the palette, and 1 if the palette comes from play's options.
// The emitter's own colours then keep only their brightness.
uniform vec4 V[$size];
out vec4 color;
out vec2 uv;
//#if levels
out float level; // Where nothing depends on it, the GPU's own choice is near enough.
//#end
//#if frames
out vec4 limits;
//#end
vec4 columns[$vectors];
uvec4 words;
$library

//#if ribbons
// side returns the unit vector across a segment, or zero if the segment has no length in pixels.
$vec side($vec from, $vec to, float scale) {
  to -= from;
  //#if is3D
  to = cross(normalize(C[4].xyz - from), to);
  //#else
  to = vec2(to.y, -to.x);
  //#end
  return length(to) * scale < .01 ? to * 0. : normalize(to);
}
//#end

void main() {
  int quad = gl_VertexID / 6, corner = gl_VertexID % 6;
  uv = vec2(corner & 1, corner > 1 && corner < 5);
  vec2 size;
  //#if levels
  vec2 texels;
  //#end
  $vec position;
  float rotation;
  //#if frames
  vec4 edges;
  //#end
  //#if turns
  vec4 turn;
  //#end
  gl_Position = vec4(0);

  //#if ribbons
  // A ribbon's corner needs the point before its own and the one after it. Its own comes last.
  $vec neighbors[3];
  float along;
  //#if links
  // Each particle has a line to the pointer, and to each of the half of the others that follow it.
  int count = int(V[0].x), ahead = quad / count;
  //#end
  for (int i = $isRibbon ? 0 : 2; i < 3; i++) {
    int slot = quad / $quads, point = clamp(quad % $quads + (corner & 1) + (i < 2 ? 2 * i - 1 : 0), 0, $quads) * $pointStep;
    //#if links
    if ($isLink) slot = (quad + point * ahead) % count;
    //#end
    load(S, slot);
    if (@age >= @life) return;
    $look
    //#if links
    if ($isLink && ahead < point) position = $vec(I[9]);
    //#end
    neighbors[i] = position;
  }
  //#else
  load(S, quad);
  if (@age >= @life) return;
  $look
  //#end

  if (V[0].z > 0.) color.rgb = vec3(max(max(color.r, color.g), color.b));
  vec4 tint = V[$palette + int(min((centered(@key * $paletteSalt) + .5) * V[0].y, V[0].y - 1.))] / 255.;
  //#if linkColors
  if ($hasLinkColor) color = vec4(255), tint = vec4($linkRed, $linkGreen, $linkBlue, $linkAlpha * I[2].y);
  //#end
  //#if local
  tint *= $isLocal ? I[3] / 255. * unpack(@tint) : unpack(@tint);
  //#else
  tint *= unpack(@tint);
  //#end
  color = round(color * vec4(tint.rgb, 1) * tint.a) / 255.; // as a batch holds it
  //#if links
  if ($isLink) {
    float unit = abs(I[0].w) * $unit, reach = unit * (ahead > 0 ? $linkDistance : $pointerDistance * min(I[9].w, 1.));
    float strength = reach - distance(neighbors[0], neighbors[1]);
    if (strength <= 0. || 2 * ahead == count && quad % count >= ahead) return;
    color *= strength / reach * (ahead > 0 ? $linkOpacity : $pointerOpacity);
    size.x = $linkWidth * unit;
    along = .5;
  }
  //#end

  float scale = C[4].w / max((mat4(C[0], C[1], C[2], C[3]) * vec4(position, $depth 1)).w, 1e-6);
  size *= scale;
  vec2 fade = min(abs(size), 1.), pixels = max(abs(size), 1.);
  color *= fade.x;
  //#if ribbons
  if ($isRibbon) {
    $vec before = side(neighbors[0], position, scale), after = side(position, neighbors[1], scale);
    float bend = dot(before, after);
    position += (bend < -.5 ? uv.x > 0. ? before : after : (before + after) / (1. + bend)) * (uv.y - .5) * pixels.x / scale;
    uv.x = 1. - along;
    //#if levels
    texels = texels.yy;
    pixels = pixels.xx;
    //#end
  } else
  //#end
  {
    color *= fade.y;
    rotation = mod(rotation, 6.2831853);
    vec2 offset = (uv - vec2($anchorX, $anchorY)) * sign(size) * pixels * step(.5, max(fade.x, fade.y)) / scale;
    offset = offset * cos(rotation) + vec2(-offset.y, offset.x) * sin(rotation);
    //#if is3D
    vec3 toEye = normalize(C[4].xyz - position), up = C[5].xyz;
    //#if turns
    if ($facesAxis) up = turn.xyz;
    //#end
    vec3 right = cross(up, toEye);
    right = dot(right, right) < 1e-12 ? C[6].xyz : normalize(right);
    vec3 shift = offset.x * right + offset.y * ($facesAxis ? -up : cross(right, toEye));
    //#if turns
    if ($facesPlane) {
      shift = vec3(offset.x, 0, offset.y);
      shift += 2. * cross(turn.xyz, cross(turn.xyz, shift) + turn.w * shift);
    }
    //#end
    position += shift;
    //#else
    position += offset;
    //#end
  }
  gl_Position = mat4(C[0], C[1], C[2], C[3]) * vec4(position, $depth 1);
  //#if levels
  texels /= pixels;
  level = clamp(round(log2(max(texels.x, texels.y))), 0., $coarsest);
  //#end
  //#if frames
  vec4 whole = vec2(textureSize(P, 0)).xyxy;
  float texel = exp2(level);
  limits = (ceil(edges / texel) + vec4(.5, .5, -.5, -.5)) * texel / whole;
  uv = mix(edges.xy, edges.zw, uv) / whole.xy;
  //#end
}
