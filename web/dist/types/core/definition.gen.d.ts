/** The name of an effect that comes with the package. */
export type PresetName = "beam" | "blood" | "camera-sparkle" | "confetti" | "constellation" | "debris-3d" | "disintegrate" | "dust" | "explosion" | "fire" | "fireball" | "firework" | "heal" | "hit-spark" | "impact-3d" | "laser" | "lightning" | "magic" | "missile" | "motes-3d" | "pixel-dust" | "portal" | "rain" | "rocket-fire" | "shockwave-3d" | "slash" | "smoke" | "snow" | "sparkle" | "splash" | "text-reveal" | "tornado-3d" | "trail-3d";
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
     * When it fires, counted from the end of the emitter's delay. In a looping emitter it fires in each loop.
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
     * Another emitter, which plays in place of this one under reduced motion, and at no other time.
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
     * The name of the child emitter, which then emits only when it is triggered. It must have the same space as its parent.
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
    /**
     * *collision:* Turns the child's offset, shape, direction and sprite so that its up is the surface's normal.
     *
     * Value: boolean. Default: `false`.
     */
    alignToSurface?: boolean;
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
     * *plane:* Attaches the plane to this edge of the view, if there is one. Its point is then measured from the middle of that edge. 2D only.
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
     * The share of its speed towards the surface that a particle keeps when it bounces.
     *
     * Value: number, 0 to 1. Default: `0.5`.
     */
    bounce?: number;
    /**
     * The share of its speed along the surface that a particle loses in a hit.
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
export interface DissolveDefinition {
    /**
     * The darkest parts go first: those of a mask, or those of the sprite itself.
     *
     * Value: `mask`, `brightness`. Default: `"mask"`.
     */
    by?: "mask" | "brightness";
    /**
     * *mask:* Its first frame is the mask. Without it, the built-in "noise".
     *
     * Value: sprite.
     */
    mask?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | "noise" | "cells" | "streaks" | "energy" | "band" | "wipe" | SpriteDefinition;
    /**
     * *mask:* How many times the mask repeats, across and down.
     *
     * Value: `[x, y]`, above 0. Default: `[1, 1]`.
     */
    tiles?: readonly [number, number];
    /**
     * *mask:* How fast the mask moves right and down, in tiles a second.
     *
     * Value: `[x, y]`, ±1,000. Default: `[0, 0]`.
     */
    scroll?: readonly [number, number];
    /**
     * *mask:* Each particle moves the mask by up to this share of a tile, across and down.
     *
     * Value: `[x, y]`, 0 to 1. Default: `[0, 0]`.
     */
    randomOffset?: readonly [number, number];
    /**
     * How much of the particle has dissolved, over its life: 0 is nothing, and 1 is all. The default runs from 0 to 1.
     *
     * Value: curve, at least 0.
     */
    amount?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * The range of brightness over which a part fades out. 0 gives a hard edge.
     *
     * Value: number, 0 to 1. Default: `0.1`.
     */
    softness?: number;
    /**
     * The colour of the dissolving edge. Giving it makes 0.1 the default edgeWidth.
     *
     * Value: colour. Default: `"#ffffff"`.
     */
    edgeColor?: string;
    /**
     * The width of the coloured edge, as a range of the mask's brightness.
     *
     * Value: number, 0 to 1. Default: `0`.
     */
    edgeWidth?: number;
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
     * The share of its speed towards an edge that a particle keeps when it bounces.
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
     * Labels by which the game turns effects on and off, and picks the effects that a force acts on.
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
     * Particles born each second. They are evenly spaced, so particle k is born at k / rate seconds.
     *
     * Value: number, 0 to 10,000,000 (per s). Default: `0`.
     */
    rate?: number;
    /**
     * Multiplies rate. The curve runs over the emitter's duration.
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
     * How long it emits. With 0, it emits until the instance is stopped.
     *
     * Value: number, at least 0 (s). Default: `0`.
     */
    duration?: number;
    /**
     * Starts again each time that duration has passed. The delay is not repeated.
     *
     * Value: boolean. Default: `false`.
     */
    loop?: boolean;
    /**
     * While it emits, each instance gets new particles whenever it has fewer than this.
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
     * At maxParticles, a new particle replaces the instance's oldest. Without this, the new one is dropped.
     *
     * Value: boolean. Default: `false`.
     */
    recycle?: boolean;
    /**
     * The size of view that rates, bursts and minParticles are meant for. They are scaled to the real view's width and height. A side of 0 is ignored. 2D only.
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
     * Where particles are born: at the instance, where its beams end, or anywhere along a beam.
     *
     * Value: `instance`, `end`, `beam`. Default: `"instance"`.
     */
    bornAt?: "instance" | "end" | "beam";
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
     * Multiplies the lifetime of each new particle. The curve runs over the emitter's duration.
     *
     * Value: curve, at least 0.
     */
    lifetimeOverTime?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Multiplies the lifetime of each new particle. The curve runs from the shape's first place to its last, so that particles can die in that order.
     *
     * Value: curve, at least 0.
     */
    lifetimeOverShape?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Puts each new particle in the next of several numbered groups. The group can pick its colour, frame and target.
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
     * The speed that a particle loses each second, until it stops. A negative value speeds it up.
     *
     * Value: range (px/s² or m/s²). Default: `0`.
     */
    damping?: number | readonly [number, number];
    /**
     * Pushes a particle away from where the emitter stood at its birth.
     *
     * Value: range (px/s² or m/s²). Default: `0`.
     */
    radialAcceleration?: number | readonly [number, number];
    /**
     * Pushes a particle around where the emitter stood at its birth: clockwise in 2D, about +y in 3D.
     *
     * Value: range (px/s² or m/s²). Default: `0`.
     */
    tangentialAcceleration?: number | readonly [number, number];
    /**
     * Carries a particle around where the emitter stood at its birth, without changing its velocity: clockwise in 2D, about +y in 3D.
     *
     * Value: range (deg/s). Default: `0`.
     */
    orbitalSpeed?: number | readonly [number, number];
    /**
     * Multiplies how fast a particle moves. Its stored velocity does not change.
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
     * Attractors, vortices and winds. They move and turn with the instance.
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
     * Surfaces that particles hit. They move and turn with the instance.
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
     * Other emitters that this one's particles start, as when a rocket bursts.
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
     * One colour, or two. With two, each particle takes a random mix of them.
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
     * Each channel of color varies at random by up to this much, up or down.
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
     * Each channel of endColor varies at random by up to this much, up or down.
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
     * Multiplies red, green and blue. A value above 1 can reach the game's bloom pass.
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
     * Points the sprite's +x along its motion, or along the way that it set off. Its own rotation is added to that. `launch` is 2D only.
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
     * What facing "axis" turns about, and what a cylinder, a cone or a sphere stands along, in the instance's frame. 3D only.
     *
     * Value: `[x, y, z]`. Default: `[0, 1, 0]`.
     */
    axis?: readonly [number, number, number];
    /**
     * The picture of a particle.
     *
     * Value: sprite. Default: `"glow"`.
     */
    sprite?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | "noise" | "cells" | "streaks" | "energy" | "band" | "wipe" | SpriteDefinition;
    /**
     * A shape drawn in place of the sprite: a ring, an arc, a cylinder, a cone or a sphere that shows it, or a plain cube or shard.
     *
     * Value: mesh. Default: `"none"`.
     */
    mesh?: "none" | "ring" | "arc" | "cylinder" | "cone" | "sphere" | MeshDefinition | "cube" | "shard";
    /**
     * Tiles, scrolls, masks, colours or dissolves the sprite, or names a shader of the game.
     *
     * Value: material.
     */
    material?: MaterialDefinition;
    /**
     * Draws ribbons: one behind each particle, one through all of them, or beams.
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
     * Repeats the changes of size, colour, rotation and frame that would otherwise span the life, so that particles twinkle or pulse.
     *
     * Value: cycle.
     */
    cycle?: number | readonly [number, number] | CycleDefinition;
    /**
     * How its colour is mixed with what is behind it: add makes light, and multiply darkens. The modes follow the W3C's Compositing and Blending.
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
     * Draws its particles from far to near, together with those of every other emitter and effect that sets this. 3D only.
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
     * When the world is full, particles with a higher priority replace those with a lower one.
     *
     * Value: integer, 0 to 100. Default: `50`.
     */
    priority?: number;
    /**
     * Marks particles that the player must see. Low quality and reduced motion keep them readable.
     *
     * Value: boolean. Default: `false`.
     */
    essential?: boolean;
    /**
     * The events that it reports to the game.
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
     * The opacity of a line between two particles that touch. It falls evenly to 0 as they move apart to distance.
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
export interface MaterialDefinition {
    /**
     * How many times the sprite repeats, across and down.
     *
     * Value: `[x, y]`, above 0. Default: `[1, 1]`.
     */
    tiles?: readonly [number, number];
    /**
     * How fast the sprite moves right and down, in tiles a second.
     *
     * Value: `[x, y]`, ±1,000. Default: `[0, 0]`.
     */
    scroll?: readonly [number, number];
    /**
     * Each particle moves the sprite by up to this share of a tile, across and down.
     *
     * Value: `[x, y]`, 0 to 1. Default: `[0, 0]`.
     */
    randomOffset?: readonly [number, number];
    /**
     * The brightness of its first frame multiplies the sprite. It does not tile or scroll.
     *
     * Value: sprite.
     */
    mask?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | "noise" | "cells" | "streaks" | "energy" | "band" | "wipe" | SpriteDefinition;
    /**
     * The sprite's brightness, from 0 to 1, picks a colour from this. If its first colour is transparent, it sets the opacity too.
     *
     * Value: gradient.
     */
    gradient?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * Removes the particle part by part over its life.
     *
     * Value: dissolve.
     */
    dissolve?: DissolveDefinition;
    /**
     * The name of one of the game's shaders. A renderer that lacks it draws without it.
     *
     * Value: text.
     */
    shader?: string;
    /**
     * A value over the life, for the game's shader. Without it, the value runs from 0 to 1.
     *
     * Value: curve.
     */
    custom?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
}
export interface MeshDefinition {
    /**
     * A cube or a shard is a plain solid that tumbles, in 3D. The others show the sprite, and spin about their own axis.
     *
     * Value: `none`, `cube`, `shard`, `ring`, `arc`, `cylinder`, `cone`, `sphere`. Default: `"none"`.
     */
    type?: "none" | "ring" | "arc" | "cylinder" | "cone" | "sphere" | "cube" | "shard";
    /**
     * *ring, arc:* The radius of the hole, as a share of the outer radius.
     *
     * Value: number, 0 to 1. Default: `0.5`.
     */
    innerRadius?: number;
    /**
     * *arc:* How much of a ring it is. Its middle lies on +x.
     *
     * Value: number, above 0 (deg). Default: `180`.
     */
    angle?: number;
    /**
     * *ring, arc:* Multiplies the band's width, clockwise from one end to the other. The outer edge stays in place.
     *
     * Value: curve, at least 0.
     */
    taper?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * *cylinder, cone, sphere:* Multiplies the radius, from the bottom to the top.
     *
     * Value: curve, at least 0.
     */
    profile?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * *ring, arc, cylinder, cone, sphere:* Multiplies the colour, around the mesh from the sprite's left edge to its right: clockwise on a ring or an arc.
     *
     * Value: gradient.
     */
    colorAround?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * *ring, arc, cylinder, cone, sphere:* Multiplies the colour, from the inner edge to the outer, or from the bottom to the top.
     *
     * Value: gradient.
     */
    colorAcross?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * *cylinder, cone, sphere:* Softens the outline, by fading what is seen edge-on. At 1, only what faces the eye is at full strength.
     *
     * Value: number, 0 to 1. Default: `0`.
     */
    outlineFade?: number;
    /**
     * *cylinder, cone, sphere:* The size along z. Without it, the depth is the width.
     *
     * Value: range, at least 0 (px or m).
     */
    depth?: number | readonly [number, number];
    /**
     * *cylinder, cone, sphere:* Takes the place of sizeOverLife for the depth.
     *
     * Value: curve, at least 0.
     */
    depthOverLife?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * *ring, arc, cylinder, cone, sphere:* Leans its top towards the front. It spins about the leaning axis, so in 2D a ring turns within an ellipse.
     *
     * Value: number (deg). Default: `0`.
     */
    tilt?: number;
    /**
     * *ring, arc, cylinder, cone, sphere:* Turns the tilted mesh clockwise, as seen from the front.
     *
     * Value: number (deg). Default: `0`.
     */
    roll?: number;
    /**
     * *ring, arc, cylinder, cone, sphere:* The straight pieces around it. A ring of 6 is a hexagon.
     *
     * Value: integer, 3 to 256. Default: `48`.
     */
    segments?: number;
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
    /**
     * *circle, sphere, ring:* The angle that births cover, from arcStart. A negative one goes the other way, and 0 means all round.
     *
     * Value: number, ±360 (deg). Default: `0`.
     */
    arc?: number;
    /**
     * *circle, sphere, ring:* Where the arc and the order start: from +x, clockwise in 2D, about +y in 3D.
     *
     * Value: number (deg). Default: `0`.
     */
    arcStart?: number;
    /**
     * *circle, sphere, ring, line, rect, box, cone, points, polyline, view:* How births are placed: at random, equally spaced within each burst, or one place after another. At random, all points are used before any repeats.
     *
     * Value: `random`, `even`, `sequence`. Default: `"random"`.
     */
    order?: "random" | "even" | "sequence";
    /**
     * *circle, sphere, ring, line, rect, box, cone, polyline, view:* With the order "sequence", the births that it takes to go over the shape once. 0 means 12.
     *
     * Value: integer, 0 to 10,000,000. Default: `0`.
     */
    places?: number;
    /**
     * *points:* The points are in order along this direction. Without it a list keeps its own order, and an image or a text runs from left to right.
     *
     * Value: `[x, y]` / `[x, y, z]`. Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    sweep?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *points:* Multiplies rates and counts by the number of points. So a burst of 1 covers them all, however many the game gives.
     *
     * Value: boolean. Default: `false`.
     */
    perPoint?: boolean;
    /**
     * *points:* A particle takes the colour of its point's pixel, which multiplies its own.
     *
     * Value: boolean. Default: `false`.
     */
    imageColors?: boolean;
}
export interface SourcesDefinition {
    /**
     * The most flying particles that pull at once, in one instance.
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
     * One number, or a table with a row for the flying particle's group and a column for the other particle's. A negative value repels.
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
    builtin?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | "noise" | "cells" | "streaks" | "energy" | "band" | "wipe";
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
     * The frames can span the life, loop at fps, or run once at fps. Or each particle shows one frame, picked at random or by its group.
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
     * The points to fly to, relative to the instance. Each new particle takes the next one. The game can set them instead.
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
     * Each empty point picks the youngest particle of its group that has no target yet.
     *
     * Value: boolean. Default: `false`.
     */
    recruit?: boolean;
    /**
     * Particles that are flying to a target attract or repel those that have none.
     *
     * Value: sources.
     */
    sources?: SourcesDefinition;
}
export interface TrailDefinition {
    /**
     * Each particle has a ribbon behind it, one ribbon joins an instance's particles in order of birth, or each particle is a beam from the emitter to the instance's end.
     *
     * Value: `particle`, `instance`, `beam`. Default: `"particle"`.
     */
    follow?: "particle" | "instance" | "beam";
    /**
     * *particle:* How many seconds of the particle's path the ribbon shows.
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
     * Multiplies the width, from the head to the tail, or from a beam's start to its end.
     *
     * Value: curve, at least 0.
     */
    widthOverLength?: ReadonlyArray<readonly [number, number]> | CurveDefinition;
    /**
     * Multiplies the colour, from the head to the tail, or from a beam's start to its end.
     *
     * Value: gradient.
     */
    colorOverLength?: ReadonlyArray<readonly [number, string]> | GradientDefinition;
    /**
     * The ribbon's picture. Its first frame is stretched along the ribbon, with its right edge at the head, or at a beam's end.
     *
     * Value: sprite. Default: `"ribbon"`.
     */
    sprite?: "sparkle" | "fire" | "laser" | "dust" | "glow" | "circle" | "ring" | "star" | "smoke" | "square" | "ribbon" | "spark" | "flare" | "shockwave" | "puff" | "snowflake" | "swirl" | "missile" | "chip" | "noise" | "cells" | "streaks" | "energy" | "band" | "wipe" | SpriteDefinition;
    /**
     * Tiles, scrolls, masks, colours or dissolves the ribbon's sprite, or names a shader of the game.
     *
     * Value: material.
     */
    material?: MaterialDefinition;
    /**
     * *particle:* Draws the ribbon alone.
     *
     * Value: boolean. Default: `false`.
     */
    hideParticle?: boolean;
    /**
     * *particle, instance:* Draws a curve through the points, so that a fast swing is round.
     *
     * Value: boolean. Default: `false`.
     */
    smooth?: boolean;
    /**
     * The ribbon faces the camera, lies flat in the instance's frame, or has its width along an axis, as a blade's trail does.
     *
     * Value: `camera`, `plane`, `axis`. Default: `"camera"`.
     */
    facing?: "camera" | "plane" | "axis";
    /**
     * A blade's direction in the instance's frame, for facing "axis". Without it, that is +x.
     *
     * Value: `[x, y]` / `[x, y, z]`.
     */
    axis?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * The sprite repeats at this interval, and stays in place as the ribbon grows. 0 stretches it over the whole ribbon.
     *
     * Value: number, at least 0 (px or m). Default: `0`.
     */
    textureLength?: number;
    /**
     * *beam:* Where a beam ends, in the instance's frame, until the game sets an end. Without it, that is the first end in the effect, or else 200 pixels or 2 metres along x.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m).
     */
    end?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *beam:* The straight pieces that a beam is made of.
     *
     * Value: integer, 1 to 256. Default: `24`.
     */
    segments?: number;
    /**
     * *beam:* Bends a beam by moving its middle this far, in the instance's frame.
     *
     * Value: `[x, y]` / `[x, y, z]` (px or m). Default: `[0, 0]` in 2D, and in 3D `[0, 0, 0]`.
     */
    curve?: readonly [number, number, 0?] | readonly [number, number, number];
    /**
     * *beam:* The farthest that a beam strays to the side, as lightning does.
     *
     * Value: number, at least 0 (px or m). Default: `0`.
     */
    jitter?: number;
    /**
     * *beam:* Thinner forks that leave a beam at random places.
     *
     * Value: integer, 0 to 16. Default: `0`.
     */
    branches?: number;
    /**
     * *beam:* How often jitter and branches take a new path. At 0 a beam keeps its first. Reduced motion slows it to at most 2.
     *
     * Value: number, 0 to 1,000 (per s). Default: `0`.
     */
    strikeRate?: number;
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
