import * as three from "three";
import * as quarks from "three.quarks";
import type { Frame } from "./contest.ts";

/** The fountain in a BatchedRenderer, whose update fills the instance attributes. It has no drag. */
export function fountain(particles: number): Frame {
  const { Bezier, ConstantValue, IntervalValue, Vector3 } = quarks;
  const line = (a: number, b: number) => new Bezier(a, (2 * a + b) / 3, (a + 2 * b) / 3, b);
  const system = new quarks.ParticleSystem({
    looping: true,
    worldSpace: true,
    duration: 1e6,
    emissionOverTime: new ConstantValue(particles / 2),
    shape: new quarks.ConeEmitter({ radius: 10, angle: Math.PI / 6 }),
    startLife: new IntervalValue(1.5, 2.5),
    startSpeed: new IntervalValue(200, 400),
    startSize: new IntervalValue(4, 8),
    startRotation: new IntervalValue(0, 2 * Math.PI),
    material: new three.MeshBasicMaterial({ blending: three.AdditiveBlending, transparent: true }),
    renderMode: quarks.RenderMode.BillBoard,
    // biome-ignore format: a key to a group
    behaviors: [
      new quarks.ApplyForce(new Vector3(0, 0, -1), new ConstantValue(300)),
      new quarks.RotationOverLife(new IntervalValue(-Math.PI, Math.PI)),
      new quarks.SizeOverLife(new quarks.PiecewiseBezier([[line(0.5, 1), 0], [line(1, 0.25), 0.2]])),
      new quarks.ColorOverLife(new quarks.Gradient(
        [[new Vector3(1, 1, 1), 0], [new Vector3(0.25, 0.63, 1), 0.5], [new Vector3(0.06, 0.19, 1), 1]],
        [[1, 0], [0.75, 0.5], [0.125, 1]],
      )),
    ],
  });
  const renderer = new quarks.BatchedRenderer();
  new three.Scene().add(renderer, system.emitter);
  renderer.addSystem(system);
  return () => {
    renderer.update(1 / 60);
    return system.particleNum;
  };
}
