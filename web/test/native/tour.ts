import { type Batch, createWorld } from "motefx";

// biome-ignore format: a list
const columns = [
  "x", "y", "z", "width", "height", "depth", "rotation", "color", "frame", "turnX", "turnY", "turnZ", "turnW",
  "along", "joined", "textureU", "age", "random", "custom", "dissolve",
] as const;

/** A checksum of every column, as in main.go. */
export function sum(batches: readonly Batch[]): number {
  let total = 0;
  for (const batch of batches) {
    for (const column of columns.map((name) => (name === "color" && batch.length > 256 ? null : batch[name]))) {
      const words = column ? new Uint32Array(column.buffer, column.byteOffset, column.length) : [];
      for (const word of words) total = (total * 31 + word) >>> 0;
    }
    total = (total * 31 + batch.firstFrame) >>> 0;
  }
  return total;
}

/** Makes the calls of tour.go, and yields each with what the world then shows. */
export async function* tour(): AsyncGenerator<[call: string, stop: object]> {
  // biome-ignore format: as in tour.go
  const w = await createWorld({
    capacity: 100, seed: 2 ** 40 + 3, dimensions: 3, stepRate: 50, maxInstances: 9, maxEvents: 4, maxTargets: 8,
    policy: "grow", maxCapacity: 300, maxCatchUp: 1, catchUp: "fast-forward", quality: "medium",
    layers: [{ name: "front", capacity: 90, projection: 0.5 }],
  });
  const fx = await w.load(new URL("tour.mote.json", import.meta.url));
  const at = { x: 0.5, y: 1.5, z: -0.25 };
  const turn = { x: 0.1, y: 0.2, z: 0.3, w: 0.9 };
  const camera = w.lookAt({ x: 1, y: 2, z: 5, width: 400, height: 300, fov: 40, near: 0.1, far: 6 }, at);
  const a = w.play(fx);
  const calls = [
    () =>
      w.play(fx, {
        ...at,
        rotation: 20,
        orientation: turn,
        scale: 1.5,
        mirror: true,
        tint: "#010203c8",
        seed: 2n ** 63n + 5n,
        layer: "front",
        sortKey: 2,
      }),
    () => a.moveTo(at),
    () => a.teleport({ x: 0.2, y: 0.4, z: -0.1 }),
    () => a.setRotation(30),
    () => a.setOrientation(turn),
    () => a.setScale(0.8),
    () => a.setMirror(true),
    () => a.setEnd({ x: 40, y: -25 }),
    () => a.setTint("#f80"),
    () => a.setSortKey(3),
    () => a.setParameter("power", 2),
    () => a.burst("jet", 7),
    () => a.setTimeScale(0.5),
    () => a.pause(),
    () => a.resume(),
    () => a.seek(0.4),
    () => a.setTargets([{ ...at, group: 1 }]),
    () => a.releaseTargets(),
    () => a.setApart(true),
    () => w.setForce("f", { type: "attractor", position: at, strength: 9, radius: 0.5 }, "x", "light"),
    () => w.setForce("g", { type: "wind", axis: at, strength: 4 }),
    () => w.removeForce("f"),
    () =>
      w.setCollider("solid", { type: "plane", point: at, normal: { x: 0.1, y: -1, z: 0 }, bounce: 0.6, friction: 0.2 }),
    () => w.setCollider("solid", { type: "box", center: at, size: { x: 1, y: 2, z: 3 }, response: "stick" }),
    () => w.setCollider("c", { type: "sphere", center: at, radius: 1.2, response: "bounce" }, "solid"),
    () => w.removeCollider("solid"),
    () =>
      w.setTiles("solid", {
        origin: { x: -6, y: -7, z: -14 },
        cellSize: 4,
        columns: 2,
        rows: 3,
        depth: 4,
        response: "die",
      }),
    () => w.setTile("solid", 1, 2, 3, true),
    () => w.removeTiles("solid"),
    () => w.setView(camera),
    () => w.setPointer({ x: 3, y: 4, down: true }),
    () => w.clearPointer(),
    () => w.shiftOrigin(at),
    () => w.setTimeScale(2),
    () => w.setQuality("low"),
    () => w.setReducedMotion(true),
    () => w.setRandomness("max"),
    () => w.setLayerVisible("front", false),
    () => w.setFrozen(true),
    () => w.step(),
    () => w.setFrozen(false),
    () => w.resetStats(),
    () => w.clearLayer("front"),
    () => w.setEnabled("light", false),
    () => w.setEnabled("light", true),
    () => w.update(3),
    () => a.stop(),
    () => w.clear(),
  ];
  for (const call of calls) {
    call();
    w.update(0.1);
    const { low, high } = a.bounds();
    yield [
      String(call),
      {
        hash: w.hash(),
        drawn: sum(w.batches(camera)),
        ranged: sum(w.select(camera, { layer: "front", from: 1, to: 2.5 })),
        selected: sum(w.select({}, { instance: a })),
        stats: [w.stats(), w.layerStats("front"), w.effectStats(fx)],
        events: w.events().length,
        lines: w.debugLines(camera).length,
        bounds: [low, high],
        snapshot: Buffer.from(w.snapshot()).toString("base64"),
      },
    ];
  }
}
