// The emitters of the scenes that show textured meshes.

/** One mesh of a row of three, at a size in the effect's units. */
const inRow = (size: number, place: number, mesh: object | string, more: object = {}) => ({
  bursts: [{ time: 0, count: 1 }],
  offset: size > 10 ? [place * size * 1.05, 0] : [place * size * 1.05, 0, 0],
  size,
  spin: 100,
  sprite: "square",
  mesh,
  ...more,
});

const colorAround = [
  [0, "#ff5030"],
  [0.5, "#40e070c0"],
  [1, "#5080ff"],
];
const colorAcross = [
  [0, "#ffffff00"],
  [0.7, "#ffffff"],
  [1, "#ffffff00"],
];
const swell = [
  [0, 0.2],
  [0.7, 1],
  [1, 0.3],
];

export const bands = (size: number, more: object = {}) => [
  inRow(size, -1, { type: "ring", innerRadius: 0.3, colorAround }, { sprite: "ribbon", height: 1.6 * size, ...more }),
  inRow(
    size,
    0,
    { type: "arc", angle: 260, taper: swell, colorAcross, tilt: 35, roll: 20 },
    { color: "#80d0ff", ...more },
  ),
  inRow(size, 1, { type: "ring", segments: 6, innerRadius: 0.2 }, { sprite: "fire", color: "#ffa040", ...more }),
];

export const hollows = (size: number, more: object = {}) => [
  inRow(
    size,
    -1,
    { type: "cylinder", profile: swell, colorAround, colorAcross, tilt: 20 },
    { height: 1.8 * size, ...more },
  ),
  inRow(size, 0, { type: "sphere", outlineFade: 0.8, depth: size / 2, colorAround }, more),
  inRow(size, 1, { type: "cone", roll: 30, outlineFade: 0.3 }, { sprite: "smoke", color: "#ffd080", ...more }),
];

/** Several particles of one batch, each with its own age and random values. */
export const shaded = {
  bursts: [{ time: 0, count: 2, repeat: 2, interval: 0.15 }],
  sprite: "noise",
  material: { tiles: [3, 1], scroll: [1, 0.5], randomOffset: [1, 1], dissolve: { softness: 0.3 } },
};
