/** The name of an effect that comes with the package. */
export type PresetName = "camera-sparkle" | "confetti" | "constellation" | "debris-3d" | "dust" | "explosion" | "fire" | "firework" | "hit-spark" | "impact-3d" | "laser" | "magic" | "missile" | "motes-3d" | "portal" | "rain" | "rocket-fire" | "smoke" | "snow" | "sparkle" | "text-reveal" | "trail-3d";
export interface BlendFactorsDefinition {
    /**
     * Multiplies the particle's premultiplied colour.
     *
     * Value: `zero`, `one`, `src-color`, `one-minus-src-color`, `src-alpha`, `one-minus-src-alpha`, `dst-color`, `one-minus-dst-color`, `dst-alpha`, `one-minus-dst-alpha`.
     */
    source: "zero" | "one" | "src-color" | "one-minus-src-color" | "src-alpha" | "one-minus-src-alpha" | "dst-color" | "one-minus-dst-color" | "dst-alpha" | "one-minus-dst-alpha";
    /**
     * Multiplies what is behind it. The two products are added.
     *
     * Value: `zero`, `one`, `src-color`, `one-minus-src-color`, `src-alpha`, `one-minus-src-alpha`, `dst-color`, `one-minus-dst-color`, `dst-alpha`, `one-minus-dst-alpha`.
     */
    destination: "zero" | "one" | "src-color" | "one-minus-src-color" | "src-alpha" | "one-minus-src-alpha" | "dst-color" | "one-minus-dst-color" | "dst-alpha" | "one-minus-dst-alpha";
}
export interface BurstDefinition {
    /**
     * When it fires, from the end of the emitter's delay, in each loop.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    time?: number;
    /**
     * How many particles.
     *
     * Value: integer, 0 to 10,000,000.
     */
    count: number;
    /**
     * How many more times it fires.
     *
     * Value: integer, 0 to 10,000,000, or `"forever"`. Default: `0`.
     */
    repeat?: number | "forever";
    /**
     * The time between repeats: at least 0.001 if there are any.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    interval?: number;
}
export interface CalmDefinition {
    /**
     * Multiplies rates and bursts, in place of the engine's own choice.
     *
     * Value: number, 0 to 1.
     */
    density?: number;
    /**
     * Multiplies all motion, spin included, in place of the engine's own choice.
     *
     * Value: number, 0 to 1.
     */
    speed?: number;
    /**
     * Multiplies alpha, in place of the engine's own choice.
     *
     * Value: number, 0 to 1.
     */
    opacity?: number;
    /**
     * Another emitter, which plays in this one's place, and only then.
     *
     * Value: text.
     */
    emitter?: string;
}
export interface ChildDefinition {
    /**
     * The moment in the parent's life; "path" is again and again along its way.
     *
     * Value: `birth`, `death`, `collision`, `arrival`, `path`.
     */
    on: "birth" | "death" | "collision" | "arrival" | "path";
    /**
     * The emitter, which then emits only when triggered. It must have the parent's space.
     *
     * Value: text.
     */
    emitter: string;
    /**
     * Particles for each trigger.
     *
     * Value: integer, 0 to 10,000,000. Default: `1`.
     */
    count?: number;
    /**
     * *path:* The distance between triggers.
     *
     * Value: number, at least 0.000001 (px or m).
     */
    spacing?: number;
    /**
     * The share of the parent's velocity that a child takes.
     *
     * Value: number. Default: `0`.
     */
    inheritVelocity?: number;
    /**
     * A child takes the parent's colour, which multiplies its own.
     *
     * Value: boolean. Default: `false`.
     */
    inheritColor?: boolean;
}
export interface ColliderDefinition {
    /**
     * Its shape. Boxes and spheres are solid.
     *
     * Value: `plane`, `box`, `sphere`.
     */
    type: "plane" | "box" | "sphere";
    /**
     * *plane:* A point on the plane.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    point?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *plane:* Points to the open side.
     *
     * Value: `[x, y]` / `[x, y, z]`. Default: `[0, -1]` in 2D, and in 3D `[0, 1, 0]`.
     */
    normal?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *plane:* While the world has a view, point counts from the middle of this edge of it, and not from the instance. 2D only.
     *
     * Value: `none`, `left`, `right`, `top`, `bottom`. Default: `"none"`.
     */
    edge?: "none" | "left" | "right" | "top" | "bottom";
    /**
     * *box, sphere:* Its centre.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    center?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *box:* The full extents.
     *
     * Value: `[x, y]` / `[x, y, z]`, at least 0 (px or m). Default: `[100, 100]` in 2D, and in 3D `[1, 1, 1]`.
     */
    size?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *sphere:* From the centre to the surface.
     *
     * Value: number, at least 0.000001 (px or m). Default: `50` in 2D, and in 3D `0.5`.
     */
    radius?: number;
    /**
     * The share of the speed into the surface that comes back.
     *
     * Value: number, 0 to 1. Default: `0.5`.
     */
    bounce?: number;
    /**
     * The share of the speed along the surface that a hit takes.
     *
     * Value: number, 0 to 1. Default: `0`.
     */
    friction?: number;
    /**
     * What a particle does on contact.
     *
     * Value: `bounce`, `stick`, `die`. Default: `"bounce"`.
     */
    response?: "bounce" | "stick" | "die";
}
export interface CurveDefinition {
    /**
     * Values at times from 0 to 1, in order. Two at one time make a step.
     *
     * Value: list of up to 256: `[t, value]`.
     */
    keys?: ReadonlyArray<readonly [number, number]>;
    /**
     * A second set of keys. Each particle takes a random mix of the two.
     *
     * Value: list of up to 256: `[t, value]`.
     */
    or?: ReadonlyArray<readonly [number, number]>;
    /**
     * How it moves from one key to the next.
     *
     * Value: `linear`, `smoothstep`. Default: `"linear"`.
     */
    ease?: "linear" | "smoothstep";
}
export interface CycleDefinition {
    /**
     * The time that one repeat takes.
     *
     * Value: range, at least 0.001 (s). Default: `1`.
     */
    period?: number | readonly [number, number];
    /**
     * Each particle starts at a random point of its period.
     *
     * Value: boolean. Default: `true`.
     */
    randomStart?: boolean;
}
export interface EdgesDefinition {
    /**
     * At an edge a particle goes on, comes in at the opposite one, bounces or dies.
     *
     * Value: `none`, `wrap`, `bounce`, `die`. Default: `"none"`.
     */
    all?: "none" | "wrap" | "bounce" | "die";
    /**
     * What it does at the left edge.
     *
     * Value: `all`, `none`, `wrap`, `bounce`, `die`. Default: `"all"`.
     */
    left?: "all" | "none" | "wrap" | "bounce" | "die";
    /**
     * What it does at the right edge.
     *
     * Value: `all`, `none`, `wrap`, `bounce`, `die`. Default: `"all"`.
     */
    right?: "all" | "none" | "wrap" | "bounce" | "die";
    /**
     * What it does at the top edge.
     *
     * Value: `all`, `none`, `wrap`, `bounce`, `die`. Default: `"all"`.
     */
    top?: "all" | "none" | "wrap" | "bounce" | "die";
    /**
     * What it does at the bottom edge.
     *
     * Value: `all`, `none`, `wrap`, `bounce`, `die`. Default: `"all"`.
     */
    bottom?: "all" | "none" | "wrap" | "bounce" | "die";
    /**
     * Moves the edges out by this much, or in if it is negative.
     *
     * Value: number (px). Default: `0`.
     */
    margin?: number;
    /**
     * The share of the speed into an edge that comes back.
     *
     * Value: number, 0 to 1. Default: `1`.
     */
    bounce?: number;
}
export interface EffectDefinition {
    /**
     * Where editors find the JSON Schema. mote keeps it, and does not read it.
     *
     * Value: text.
     */
    $schema?: string;
    /**
     * The version of the file format.
     *
     * Value: integer, only 1.
     */
    version: 1;
    /**
     * What the effect is called, in stats and when turning effects on and off.
     *
     * Value: text.
     */
    name?: string;
    /**
     * A note for people.
     *
     * Value: text.
     */
    description?: string;
    /**
     * 2 for pixels with y down; 3 for metres with y up, right-handed.
     *
     * Value: integer, 2 to 3. Default: `2`.
     */
    dimensions?: 2 | 3;
    /**
     * Labels for turning effects on and off, and for aiming world forces.
     *
     * Value: list of up to 16: text.
     */
    tags?: ReadonlyArray<string>;
    /**
     * An instance starts as if it had already played for this long.
     *
     * Value: number, 0 to 600 (s). Default: `0`.
     */
    prewarm?: number;
    /**
     * Values that the game sets on each instance, with their defaults. Emitters use them through scaleBy.
     *
     * Value: up to 8 of name: number, at least 0.
     */
    parameters?: Readonly<Record<string, number>>;
    /**
     * The kinds of particle, in drawing order.
     *
     * Value: list of up to 256: emitter.
     */
    emitters: ReadonlyArray<EmitterDefinition>;
}
export interface EmitterDefinition {
    /**
     * Unique in the effect. Without one, the emitter goes by its index.
     *
     * Value: text.
     */
    name?: string;
    /**
     * Particles born each second, evenly: the k-th at k / rate.
     *
     * Value: number, 0 to 10,000,000 (per s). Default: `0`.
     */
    rate?: number;
    /**
     * Multiplies rate, over duration.
     *
     * Value: curve, at least 0.
     */
    rateOverTime?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Particles for each pixel or metre that the instance moves.
     *
     * Value: number, 0 to 10,000,000. Default: `0`.
     */
    ratePerDistance?: number;
    /**
     * Particles born all at once.
     *
     * Value: list of up to 256: burst.
     */
    bursts?: ReadonlyArray<BurstDefinition>;
    /**
     * How long the emitter waits before it starts.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    delay?: number;
    /**
     * How long it emits. At 0, rates run until the instance is stopped.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    duration?: number;
    /**
     * Repeats duration, without the delay.
     *
     * Value: boolean. Default: `false`.
     */
    loop?: boolean;
    /**
     * While it emits, births top one instance up to this many.
     *
     * Value: integer, 0 to 10,000,000. Default: `0`.
     */
    minParticles?: number;
    /**
     * The most live particles in one instance. 0 means no cap.
     *
     * Value: integer, 0 to 10,000,000. Default: `0`.
     */
    maxParticles?: number;
    /**
     * Rates, bursts and minParticles are for a view of this size, and follow the real one's width and height. A side of 0 is not followed. 2D only.
     *
     * Value: `[x, y]`, at least 0 (px). Default: `[0, 0]`.
     */
    perView?: readonly [number, number, 0?];
    /**
     * The parameters that multiply its values at birth.
     *
     * Value: scaleBy.
     */
    scaleBy?: ScaleByDefinition;
    /**
     * The emitter's place in the effect.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    offset?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * Where particles are born, spread evenly.
     *
     * Value: shape. Default: `{"type": "point"}`.
     */
    shape?: ShapeDefinition;
    /**
     * The way that particles set off; "outward" is away from the centre of the shape.
     *
     * Value: degrees / `[x, y, z]`, or `"outward"`. Default: `-90` in 2D, and in 3D `[0, 1, 0]`.
     */
    direction?: number | "outward" | readonly [number, number, number];
    /**
     * The full angle around direction. 360 is every way, evenly.
     *
     * Value: number, 0 to 360 (deg). Default: `0`.
     */
    spread?: number;
    /**
     * A burst fans out at equal angles, not at random. 2D only.
     *
     * Value: boolean. Default: `false`.
     */
    evenSpread?: boolean;
    /**
     * How fast a particle sets off.
     *
     * Value: range (px/s or m/s). Default: `0`.
     */
    speed?: number | readonly [number, number];
    /**
     * The share of the instance's velocity that a particle takes.
     *
     * Value: number. Default: `0`.
     */
    inheritVelocity?: number;
    /**
     * A particle dies when its age reaches this.
     *
     * Value: range, above 0 (s), or `"forever"`. Default: `1`.
     */
    lifetime?: number | readonly [number, number] | "forever";
    /**
     * Multiplies lifetime at birth, over duration.
     *
     * Value: curve, at least 0.
     */
    lifetimeOverTime?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Deals particles in turn into numbered groups, which can pick their colour, frame and target.
     *
     * Value: groups.
     */
    groups?: GroupsDefinition;
    /**
     * Acceleration, in world axes.
     *
     * Value: `[x, y]` / `[x, y, z]` (px/s² or m/s²). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    gravity?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * Slows particles: each step multiplies the velocity by exp(-drag \* dt).
     *
     * Value: number, 0 to 1,000 (per s). Default: `0`.
     */
    drag?: number;
    /**
     * Away from where the emitter stood at the particle's birth.
     *
     * Value: range (px/s² or m/s²). Default: `0`.
     */
    radialAcceleration?: number | readonly [number, number];
    /**
     * Around where the emitter stood at the particle's birth: clockwise in 2D, about +y in 3D.
     *
     * Value: range (px/s² or m/s²). Default: `0`.
     */
    tangentialAcceleration?: number | readonly [number, number];
    /**
     * Multiplies the velocity's effect on position.
     *
     * Value: curve.
     */
    speedOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Turns the motion by this angle: clockwise in 2D, about +y in 3D.
     *
     * Value: curve (deg).
     */
    turnOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * A velocity in world axes, added to the particle's own.
     *
     * Value: velocity.
     */
    velocityOverLife?: VelocityDefinition;
    /**
     * A speed limit. 0 means none.
     *
     * Value: number, at least 0 (px/s or m/s). Default: `0`.
     */
    maxSpeed?: number;
    /**
     * Carries each particle round the place where it would otherwise be.
     *
     * Value: orbit.
     */
    orbit?: OrbitDefinition;
    /**
     * A swirling acceleration: curl noise.
     *
     * Value: noise.
     */
    noise?: NoiseDefinition;
    /**
     * Attractors, vortices and winds, in the instance's frame.
     *
     * Value: list of up to 16: force.
     */
    forces?: ReadonlyArray<ForceDefinition>;
    /**
     * How strongly the game's forces act on it.
     *
     * Value: number. Default: `1`.
     */
    worldForces?: number;
    /**
     * Solids that particles hit as points, in the instance's frame.
     *
     * Value: list of up to 64: collider.
     */
    colliders?: ReadonlyArray<ColliderDefinition>;
    /**
     * The tags of the game's colliders and tile grids that it hits.
     *
     * Value: list of up to 16: text.
     */
    collidesWith?: ReadonlyArray<string>;
    /**
     * Particles wrap, bounce or die at the edges of the view. 2D only.
     *
     * Value: edges.
     */
    edges?: "none" | "wrap" | "bounce" | "die" | EdgesDefinition;
    /**
     * The pointer repels, attracts or adds particles. 2D only.
     *
     * Value: pointer.
     */
    pointer?: PointerDefinition;
    /**
     * Makes particles fly to points.
     *
     * Value: targets.
     */
    targets?: TargetsDefinition;
    /**
     * Other emitters that emit from this one's particles.
     *
     * Value: list of up to 16: child.
     */
    children?: ReadonlyArray<ChildDefinition>;
    /**
     * The width of a particle; "native" is the width of its sprite.
     *
     * Value: range, at least 0 (px or m), or `"native"`. Default: `8` in 2D, and in 3D `0.08`.
     */
    size?: number | readonly [number, number] | "native";
    /**
     * The width moves evenly to this over the life.
     *
     * Value: range, at least 0 (px or m).
     */
    endSize?: number | readonly [number, number];
    /**
     * Multiplies width and height.
     *
     * Value: curve, at least 0.
     */
    sizeOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * The height of a particle. Without it, the sprite keeps its proportions.
     *
     * Value: range, at least 0 (px or m).
     */
    height?: number | readonly [number, number];
    /**
     * Takes the place of sizeOverLife for the height.
     *
     * Value: curve, at least 0.
     */
    heightOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * With align "velocity", adds the distance moved in this long to the width.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    stretch?: number;
    /**
     * A colour, or two to pick between.
     *
     * Value: colour, or a list of two. Default: `"#ffffff"`.
     */
    color?: string | readonly [string, string];
    /**
     * One is picked for each particle, and multiplies color.
     *
     * Value: list of up to 256: colour.
     */
    colors?: ReadonlyArray<string>;
    /**
     * Each channel of color strays by up to this, either way.
     *
     * Value: colour that states its alpha. Default: `"#00000000"`.
     */
    colorVariance?: string;
    /**
     * The colour moves evenly to this over the life.
     *
     * Value: colour.
     */
    endColor?: string;
    /**
     * Each channel of endColor strays by up to this, either way.
     *
     * Value: colour that states its alpha. Default: `"#00000000"`.
     */
    endColorVariance?: string;
    /**
     * Multiplies the colour.
     *
     * Value: gradient.
     */
    colorOverLife?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * Multiplies the light; above 1 it feeds a host's bloom.
     *
     * Value: number, at least 0. Default: `1`.
     */
    brightness?: number;
    /**
     * How a particle is turned at birth.
     *
     * Value: range (deg). Default: `0`.
     */
    rotation?: number | readonly [number, number];
    /**
     * How fast it turns.
     *
     * Value: range (deg/s). Default: `0`.
     */
    spin?: number | readonly [number, number];
    /**
     * The rotation moves evenly to this over the life, in place of spin.
     *
     * Value: range (deg).
     */
    endRotation?: number | readonly [number, number];
    /**
     * Added to the rotation.
     *
     * Value: curve (deg).
     */
    rotationOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * What the sprite's +x is turned along, before its own rotation: its motion, or the way it set off. `launch` is 2D only.
     *
     * Value: `none`, `velocity`, `launch`. Default: `"none"`.
     */
    align?: "none" | "velocity" | "launch";
    /**
     * A sprite faces the camera, lies flat in the instance's frame, or turns about an axis. 3D only.
     *
     * Value: `camera`, `plane`, `axis`. Default: `"camera"`.
     */
    facing?: "camera" | "plane" | "axis";
    /**
     * What facing "axis" turns about, in the instance's frame. 3D only.
     *
     * Value: `[x, y, z]`. Default: `[0, 1, 0]`.
     */
    axis?: readonly [number, number, number];
    /**
     * The picture of a particle.
     *
     * Value: sprite. Default: `"glow"`.
     */
    sprite?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | SpriteDefinition;
    /**
     * A solid drawn in place of the sprite. It tumbles by rotation and spin. 3D only.
     *
     * Value: `none`, `cube`, `shard`. Default: `"none"`.
     */
    mesh?: "none" | "cube" | "shard";
    /**
     * Ribbons behind the particles, or through them.
     *
     * Value: trail.
     */
    trail?: TrailDefinition;
    /**
     * Lines between near particles, and to the pointer.
     *
     * Value: links.
     */
    links?: LinksDefinition;
    /**
     * Repeats what size, colour, rotation and frames do over the life, so that particles twinkle or pulse.
     *
     * Value: cycle.
     */
    cycle?: number | readonly [number, number] | CycleDefinition;
    /**
     * How its colour meets what is behind it: add makes light, and multiply darkens. The modes follow the W3C's Compositing and Blending.
     *
     * Value: `normal`, `add`, `screen`, `multiply`, `overlay`. Default: `"normal"`.
     */
    blend?: "normal" | "add" | "screen" | "multiply" | "overlay";
    /**
     * A GPU's blend factors, in place of blend.
     *
     * Value: blendFactors.
     */
    blendFactors?: BlendFactorsDefinition;
    /**
     * Draws its particles from back to front. 3D only.
     *
     * Value: boolean. Default: `false`.
     */
    sortByDepth?: boolean;
    /**
     * Particles stay behind in the world, follow the instance, or ignore the camera. `screen` is 2D only.
     *
     * Value: `world`, `local`, `screen`. Default: `"world"`.
     */
    space?: "world" | "local" | "screen";
    /**
     * The name of a world's layer. Without one, the default layer.
     *
     * Value: text.
     */
    layer?: string;
    /**
     * Higher wins when the pool is full.
     *
     * Value: integer, 0 to 100. Default: `50`.
     */
    priority?: number;
    /**
     * A gameplay cue, which quality and reduced motion keep readable.
     *
     * Value: boolean. Default: `false`.
     */
    essential?: boolean;
    /**
     * What the game hears of.
     *
     * Value: list of up to 2: `death`, `collision`.
     */
    events?: ReadonlyArray<"death" | "collision">;
    /**
     * The instance pauses this far outside the view. 0 means never.
     *
     * Value: number, at least 0 (px or m). Default: `0`.
     */
    pauseDistance?: number;
    /**
     * Particles die this far outside the view.
     *
     * Value: number, at least 0 (px or m).
     */
    killMargin?: number;
    /**
     * Particles wrap in a box this large around the view. A side of 0 does not wrap.
     *
     * Value: `[x, y]` / `[x, y, z]`, at least 0 (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    wrap?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * How it plays under reduced motion.
     *
     * Value: calm.
     */
    calm?: CalmDefinition;
}
export interface ForceDefinition {
    /**
     * An attractor pulls by an inverse-square law, a vortex turns, and a wind is the same everywhere.
     *
     * Value: `attractor`, `vortex`, `wind`.
     */
    type: "attractor" | "vortex" | "wind";
    /**
     * *attractor, vortex:* Its centre.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    position?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *wind:* The way that the wind blows.
     *
     * Value: `[x, y]` / `[x, y, z]`. Default: `[1, 0]` in 2D, and in 3D `[1, 0, 0]`.
     *
     * *vortex:* What the vortex turns about. In 2D it turns clockwise. 3D only.
     *
     * Value: `[x, y, z]`. Default: `[0, 1, 0]`.
     */
    axis?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * Negative repels, or turns the other way.
     *
     * Value: number, ±1,000,000,000 (px/s² or m/s²).
     */
    strength: number;
    /**
     * *attractor, vortex:* An attractor is softened within this distance, and a vortex is strongest at it.
     *
     * Value: number, at least 0.000001 (px or m). Default: `20` in 2D, and in 3D `0.2`.
     */
    radius?: number;
}
export interface GradientDefinition {
    /**
     * Values at times from 0 to 1, in order. Two at one time make a step.
     *
     * Value: list of up to 256: stop.
     */
    keys?: ReadonlyArray<readonly [number, string]>;
    /**
     * A second set of keys. Each particle takes a random mix of the two.
     *
     * Value: list of up to 256: stop.
     */
    or?: ReadonlyArray<readonly [number, string]>;
    /**
     * How it moves from one key to the next.
     *
     * Value: `linear`, `smoothstep`. Default: `"linear"`.
     */
    ease?: "linear" | "smoothstep";
}
export interface GroupsDefinition {
    /**
     * How many groups.
     *
     * Value: integer, 1 to 64.
     */
    count: number;
    /**
     * One for each group. It multiplies the particle's colour.
     *
     * Value: list of up to 64: colour.
     */
    colors?: ReadonlyArray<string>;
}
export interface LinksDefinition {
    /**
     * Particles of one instance that are nearer than this are joined.
     *
     * Value: number, at least 0 (px or m). Default: `150` in 2D, and in 3D `1.5`.
     */
    distance?: number;
    /**
     * The width of a line.
     *
     * Value: number, at least 0 (px or m). Default: `1` in 2D, and in 3D `0.01`.
     */
    width?: number;
    /**
     * The colour of the lines. Without it, each end has its particle's colour and fades with it.
     *
     * Value: colour.
     */
    color?: string;
    /**
     * That of a line of no length. It falls evenly to 0 at distance.
     *
     * Value: number, 0 to 1. Default: `1`.
     */
    opacity?: number;
    /**
     * Particles nearer than this to the pointer are joined to it. 2D only.
     *
     * Value: number, at least 0 (px). Default: `0`.
     */
    pointerDistance?: number;
    /**
     * Takes the place of opacity for the lines to the pointer. 2D only.
     *
     * Value: number, 0 to 1. Default: `1`.
     */
    pointerOpacity?: number;
    /**
     * The most lines that the emitter draws in a frame. A world keeps memory for this many.
     *
     * Value: integer, at least 1. Default: `20000`.
     */
    max?: number;
}
export interface NoiseDefinition {
    /**
     * The typical acceleration.
     *
     * Value: number, ±1,000,000,000 (px/s² or m/s²). Default: `100` in 2D, and in 3D `1`.
     */
    strength?: number;
    /**
     * The width of a swirl.
     *
     * Value: number, at least 0.000001 (px or m). Default: `100` in 2D, and in 3D `1`.
     */
    scale?: number;
    /**
     * How often the pattern changes.
     *
     * Value: number, at least 0 (per s). Default: `0.5`.
     */
    speed?: number;
}
export interface OrbitDefinition {
    /**
     * The distance from the centre, at birth.
     *
     * Value: range (px or m). Default: `0`.
     */
    radius?: number | readonly [number, number];
    /**
     * The radius moves evenly to this over the life.
     *
     * Value: range (px or m).
     */
    endRadius?: number | readonly [number, number];
    /**
     * Multiplies the radius.
     *
     * Value: curve.
     */
    radiusOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * The place on the circle, at birth.
     *
     * Value: range (deg). Default: `0`.
     */
    angle?: number | readonly [number, number];
    /**
     * How fast it goes round: clockwise in 2D, about the instance's +y in 3D.
     *
     * Value: range (deg/s). Default: `0`.
     */
    speed?: number | readonly [number, number];
    /**
     * Added to the angle.
     *
     * Value: curve (deg).
     */
    angleOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
}
export interface PartDefinition {
    /**
     * Its centre, from [0, 0] at the top left of the view to [1, 1].
     *
     * Value: `[x, y]`. Default: `[0.5, 0.5]`.
     */
    center?: readonly [number, number];
    /**
     * Its width and height, as fractions of the view's.
     *
     * Value: `[x, y]`, at least 0. Default: `[0, 0]`.
     */
    size?: readonly [number, number];
}
export interface PointerDefinition {
    /**
     * How far repel and attract reach.
     *
     * Value: number, at least 0.000001 (px). Default: `100`.
     */
    radius?: number;
    /**
     * How fast a particle beside the pointer is moved away from it.
     *
     * Value: number, at least 0 (px/s). Default: `0`.
     */
    repel?: number;
    /**
     * How fast a particle beside the pointer is moved towards it.
     *
     * Value: number, at least 0 (px/s). Default: `0`.
     */
    attract?: number;
    /**
     * Particles born at the pointer each second.
     *
     * Value: number, 0 to 10,000,000 (per s). Default: `0`.
     */
    rate?: number;
    /**
     * Particles born at the pointer each time that it is pressed.
     *
     * Value: integer, 0 to 10,000,000. Default: `0`.
     */
    burst?: number;
    /**
     * Whether repel, attract and rate act whenever there is a pointer, or only while it is pressed.
     *
     * Value: `hover`, `pressed`. Default: `"hover"`.
     */
    when?: "hover" | "pressed";
}
export interface PointsDefinition {
    /**
     * The points themselves.
     *
     * Value: list of up to 65,536: `[x, y]` / `[x, y, z]`.
     */
    list?: ReadonlyArray<readonly [number, number, 0?]> | ReadonlyArray<readonly [number, number, number]>;
    /**
     * An image whose opaque part gives the points, centred on the origin.
     *
     * Value: path.
     */
    image?: string;
    /**
     * Text whose letters give the points, centred on the origin.
     *
     * Value: text.
     */
    text?: string;
    /**
     * *text:* A TrueType or OpenType file. Without one, the built-in font.
     *
     * Value: path.
     */
    font?: string;
    /**
     * *image, text:* The image's height, or the font's size.
     *
     * Value: number, at least 0.000001 (px or m). Default: `64` in 2D, and in 3D `0.64`.
     */
    size?: number;
    /**
     * *image, text:* The distance between the points taken.
     *
     * Value: number, at least 0.000001 (px or m). Default: `4` in 2D, and in 3D `0.04`.
     */
    spacing?: number;
}
export interface RegionDefinition {
    /**
     * Its left edge.
     *
     * Value: integer, 0 to 8,191 (px). Default: `0`.
     */
    x?: number;
    /**
     * Its top edge.
     *
     * Value: integer, 0 to 8,191 (px). Default: `0`.
     */
    y?: number;
    /**
     * Its width.
     *
     * Value: integer, 1 to 8,192 (px).
     */
    width: number;
    /**
     * Its height.
     *
     * Value: integer, 1 to 8,192 (px).
     */
    height: number;
}
export interface ScaleByDefinition {
    /**
     * The parameter that multiplies rates and bursts.
     *
     * Value: text.
     */
    rate?: string;
    /**
     * The parameter that multiplies size.
     *
     * Value: text.
     */
    size?: string;
    /**
     * The parameter that multiplies speed.
     *
     * Value: text.
     */
    speed?: string;
}
export interface ShapeDefinition {
    /**
     * A circle, a sphere, a rect, a box and a cone are filled. In 3D a circle, a ring and a rect lie flat. A view is the world's view, wherever the instance is. `view` is 2D only.
     *
     * Value: `point`, `circle`, `sphere`, `ring`, `line`, `rect`, `box`, `cone`, `points`, `polyline`, `view`.
     */
    type: "point" | "circle" | "sphere" | "ring" | "line" | "rect" | "box" | "cone" | "points" | "polyline" | "view";
    /**
     * *circle, sphere, ring, cone:* From the centre to the edge; for a cone, that of its base.
     *
     * Value: number, at least 0 (px or m). Default: `10` in 2D, and in 3D `0.1`.
     */
    radius?: number;
    /**
     * *circle, sphere:* The radius of a hole in the middle.
     *
     * Value: number, at least 0 (px or m). Default: `0`.
     */
    innerRadius?: number;
    /**
     * *line:* The full length, along x.
     *
     * Value: number, at least 0 (px or m). Default: `100` in 2D, and in 3D `1`.
     *
     * *rect:* The full extents: x and y in 2D, x and z in 3D.
     *
     * Value: `[x, y]` / `[x, z]`, at least 0 (px or m). Default: `[100, 100]` in 2D, and in 3D `[1, 1]`.
     *
     * *box:* The full extents.
     *
     * Value: `[x, y]` / `[x, y, z]`, at least 0 (px or m). Default: `[100, 100]` in 2D, and in 3D `[1, 1, 1]`.
     *
     * *view:* While the world has no view, the shape is a rect of this size. 2D only.
     *
     * Value: `[x, y]`, at least 0 (px). Default: `[640, 360]`.
     */
    size?: number | readonly [number, 0, 0?] | readonly [number, 0, 0] | readonly [number, number, 0?] | readonly [number, number] | readonly [number, number, number];
    /**
     * *view:* Particles are born along this edge, and not over the whole view. 2D only.
     *
     * Value: `none`, `left`, `right`, `top`, `bottom`. Default: `"none"`.
     */
    edge?: "none" | "left" | "right" | "top" | "bottom";
    /**
     * *view:* Grows the view by this much on every side, or shrinks it if it is negative. 2D only.
     *
     * Value: number (px). Default: `0`.
     */
    margin?: number;
    /**
     * *cone:* From the tip, at the emitter, along direction to the base.
     *
     * Value: number, at least 0 (px or m). Default: `100` in 2D, and in 3D `1`.
     */
    length?: number;
    /**
     * *points, polyline:* The places to be born at, or the list of corners of a polyline.
     *
     * Value: points.
     */
    points?: ReadonlyArray<readonly [number, number, 0?]> | PointsDefinition | ReadonlyArray<readonly [number, number, number]>;
    /**
     * *polyline:* The last corner joins the first.
     *
     * Value: boolean. Default: `false`.
     */
    closed?: boolean;
    /**
     * *view:* A part of the view, which takes the place of the whole. 2D only.
     *
     * Value: part.
     */
    part?: PartDefinition;
}
export interface SourcesDefinition {
    /**
     * How many act at once in one instance.
     *
     * Value: integer, 1 to 1,024. Default: `64`.
     */
    max?: number;
    /**
     * The pull is softened within this distance.
     *
     * Value: number, at least 0.000001 (px or m). Default: `20` in 2D, and in 3D `0.2`.
     */
    radius?: number;
    /**
     * One number, or a row for each flier's group with a column for each free particle's. Negative repels.
     *
     * Value: number, or rows of numbers, ±1,000,000,000 (px/s² or m/s²).
     */
    strength: number | ReadonlyArray<ReadonlyArray<number>>;
}
export interface SpriteDefinition {
    /**
     * One of mote's own sprites.
     *
     * Value: name.
     */
    builtin?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip";
    /**
     * An image, of at most 8,192 pixels a side.
     *
     * Value: path.
     */
    image?: string;
    /**
     * A texture that the host supplies.
     *
     * Value: text.
     */
    name?: string;
    /**
     * Characters, each of which becomes a frame.
     *
     * Value: text.
     */
    glyphs?: string;
    /**
     * *glyphs:* A TrueType or OpenType file. Without one, the built-in font.
     *
     * Value: path.
     */
    font?: string;
    /**
     * *glyphs:* The size at which the glyphs are drawn.
     *
     * Value: number, 1 to 1,024 (px). Default: `32`.
     */
    fontSize?: number;
    /**
     * *glyphs:* Draws a dot for a character that the built-in font lacks, as it does emoji outside a browser. Otherwise that is an error.
     *
     * Value: boolean. Default: `false`.
     */
    dotIfMissing?: boolean;
    /**
     * *image, name:* The frames, as rectangles of the image.
     *
     * Value: list of up to 4,096: region.
     */
    regions?: ReadonlyArray<RegionDefinition>;
    /**
     * *image, name:* The frames, as equal cells read across and then down.
     *
     * Value: `[columns, rows]`, 0 to 4,096. Default: `[0, 0]`.
     */
    grid?: readonly [number, number];
    /**
     * Which frames play, in order, counted from 0. Without it, all of them.
     *
     * Value: list of up to 4,096: integer.
     */
    frames?: ReadonlyArray<number>;
    /**
     * The frame rate, with play "loop" and "once". Giving it makes "loop" the default.
     *
     * Value: number, above 0 (per s). Default: `12`.
     */
    fps?: number;
    /**
     * The frames span the life, repeat, or run once; or one is picked at random, or by group.
     *
     * Value: `life`, `loop`, `once`, `random`, `group`. Default: `"life"`.
     */
    play?: "life" | "loop" | "once" | "random" | "group";
    /**
     * With play "life", how many times the frames run.
     *
     * Value: number, above 0. Default: `1`.
     */
    cycles?: number;
    /**
     * Each particle starts at a random frame.
     *
     * Value: boolean. Default: `false`.
     */
    randomStart?: boolean;
    /**
     * The point that sits on the particle, from [0, 0] at the top left to [1, 1].
     *
     * Value: `[x, y]`. Default: `[0.5, 0.5]`.
     */
    anchor?: readonly [number, number];
    /**
     * How it is sampled; "nearest" is for pixel art.
     *
     * Value: `linear`, `nearest`. Default: `"linear"`.
     */
    filter?: "linear" | "nearest";
}
export interface TargetsDefinition {
    /**
     * In the instance's frame, dealt to particles in turn. The game can set them instead.
     *
     * Value: points.
     */
    points?: ReadonlyArray<readonly [number, number, 0?]> | PointsDefinition | ReadonlyArray<readonly [number, number, number]>;
    /**
     * How long a particle waits before it sets off.
     *
     * Value: range, at least 0 (s). Default: `0`.
     */
    delay?: number | readonly [number, number];
    /**
     * How long the flight takes.
     *
     * Value: range, at least 0.000001 (s). Default: `1`.
     */
    duration?: number | readonly [number, number];
    /**
     * What a particle does at its target.
     *
     * Value: `die`, `hold`. Default: `"die"`.
     */
    arrive?: "die" | "hold";
    /**
     * With arrive "hold", it lets go after this long. 0 means when the game releases it.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    hold?: number;
    /**
     * Its speed, in a random direction, when it lets go.
     *
     * Value: range, at least 0 (px/s or m/s). Default: `0`.
     */
    releaseSpeed?: number | readonly [number, number];
    /**
     * Each vacant point takes the youngest free particle of the point's group.
     *
     * Value: boolean. Default: `false`.
     */
    recruit?: boolean;
    /**
     * Particles in flight attract the emitter's free particles.
     *
     * Value: sources.
     */
    sources?: SourcesDefinition;
}
export interface TrailDefinition {
    /**
     * Each particle has a ribbon, or one ribbon joins an instance's particles in order of birth.
     *
     * Value: `particle`, `instance`. Default: `"particle"`.
     */
    follow?: "particle" | "instance";
    /**
     * *particle:* How long a place stays in the ribbon.
     *
     * Value: number, at least 0.000001 (s). Default: `0.3`.
     */
    length?: number;
    /**
     * *particle:* The most points in one ribbon.
     *
     * Value: integer, 2 to 64. Default: `12`.
     */
    points?: number;
    /**
     * Multiplies the particle's size.
     *
     * Value: number, at least 0. Default: `1`.
     */
    width?: number;
    /**
     * Multiplies the width, from the head to the tail.
     *
     * Value: curve, at least 0.
     */
    widthOverLength?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Multiplies the colour, from the head to the tail.
     *
     * Value: gradient.
     */
    colorOverLength?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * Its first frame is stretched along the ribbon, with its right edge at the head.
     *
     * Value: sprite. Default: `"ribbon"`.
     */
    sprite?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | SpriteDefinition;
    /**
     * *particle:* Draws the ribbon alone.
     *
     * Value: boolean. Default: `false`.
     */
    hideParticle?: boolean;
}
export interface VelocityDefinition {
    /**
     * Along x, over the life.
     *
     * Value: curve (px/s or m/s).
     */
    x?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Along y, over the life.
     *
     * Value: curve (px/s or m/s).
     */
    y?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Along z, over the life. 3D only.
     *
     * Value: curve (m/s).
     */
    z?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
}
