// One step of one emitter. The particles are in order of birth, and move down as the oldest are dropped.
//
// V[0] is how many slots are kept from the last step, how many were dropped, and where the last request is.
// V[1] is the noise's place in its cycle, the ordinal of slot 0 modulo its groups and points, the parent of slot 0, and the slots of each parent.
// V[2] takes places from the last view to this one. Requests follow, three vectors each, as player.js writes them.
// V[$launch] is what play's options can change: the direction, the spread in turns, and a factor of the speed.
//
// A particle is alive while its age is less than its life. After the step in which it dies, its life is 0.
uniform vec4 V[$size];
layout(location = 0) out uvec4 result[$layers];
vec4 columns[$vectors], next[$vectors];
uvec4 words;
$library

void main() {
  int texel = (int(gl_FragCoord.y) << 11) + int(gl_FragCoord.x), slot = texel / $texels, request = int(V[0].z);
  bool kept = slot < int(V[0].x), born = !kept;
  while (request > 3 && slot < int(V[request].x)) request -= 3;
  vec4 timing = V[request], stream = V[request + 1];
  uint number = uint(slot - int(timing.x));
  uvec2 seed, salt = uvec2($saltLow, $saltHigh);
  float share = 1.;
  //#if even
  float fan = V[request + 2].x;
  //#end

  //#if children
  $vec place = $vec(0), velocity = place;
  //#if inheritsColor
  uint inherited;
  //#end
  if ($isChild) {
    // Each parent has its own run of slots.
    int each = $childrenEach, slots = int(V[1].w), parent = slot / slots + int(V[1].z), ordinal = 0;
    load(T, max(parent, 0));
    float age = @age, left = 0.;
    born = parent >= 0 && @life > 0.;
    //#if onBirth
    if ($onBirth) {
      place = @@born.position;
      velocity = @@born.velocity;
      left = @born.share;
      age = 0.;
      born = born && left >= 0.;
    }
    //#end
    //#if onDeath
    if ($onDeath) {
      left = min(age - @life, 1.);
      velocity = @@velocity * $parentSeconds;
      //#if deflected
      if ($parentDeflected) velocity = @@stride;
      //#end
      place = @@position - velocity * left;
      velocity *= $stepRate;
      born = born && left >= 0.;
    }
    //#end
    //#if onCollision
    if ($onCollision) {
      place = @@position;
      velocity = @@velocity;
      left = @contact * @gained;
      ordinal = int(floatBitsToUint(@contact));
      born = born && @contact >= 0.;
    }
    //#end
    //#if onPath
    if ($onPath) {
      // The marks along the path take the parent's slots in turn.
      int ring = slots / each;
      ordinal = (slot % slots / each + ring - int($pathMarks) % ring) % ring + 1;
      float into = (float(ordinal) - $pathBefore) / ($pathAfter - $pathBefore);
      place = mix(@@path.start, @@position, into);
      velocity = @@velocity;
      left = min((1. - into) * @gained, 1.);
      born = born && float(ordinal) <= $pathAfter && left >= age - @life;
    }
    //#end
    //#if inheritsColor
    inherited = @shade & 16777215u | @tint & 4278190080u;
    //#end
    velocity *= $childVelocity;
    number = uint(slot % each);
    timing = vec4(0, left, 0, 1);
    stream = vec4(0);
    //#if even
    fan = float(each);
    //#end
    if (born) seed = Join(Join(uvec2(floatBitsToUint(age), @key), uvec2(ordinal, $childIndex)), salt);
  } else
  //#end
  if (born) {
    seed = Join(uvec2(word(I[6].x, I[6].y), word(I[6].z, I[6].w)), salt);
    seed = Join(Join(seed, uvec2(stream.x, 0)), uvec2(stream.y, 0));
  }

  load(S, slot + int(V[0].y));
  //#if stretches
  @position.x += @position.x * V[2].x + V[2].z;
  @position.y += @position.y * V[2].y + V[2].w;
  //#end
  if (born) {
    seed.x += word(stream.z, stream.w);
    //#if even
    float turns = V[$launch].z;
    float spread = fan < 1. ? centered((seed.x + number) * 2654435769u ^ 2147483648u) * turns
      : turns >= 1. || fan < 2. ? float(number) / fan : (float(number) / (fan - 1.) - .5) * turns;
    //#end
    $birth
  }
  next = columns;
  if ((born || kept) && @age < @life) $step else next@life = 0.;

  // A particle with many columns takes several texels, each of which does the whole step and writes its part.
  //#if parts
  texel = texel % $texels * $layers;
  //#end
  $write
  //#if parts
  if (texel < 1)
  //#end
  result[0].$wordColumns = words.$wordColumns;
}
