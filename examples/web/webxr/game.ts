// What happens in the yard: shots, thrown orbs and broken blocks, each with its effect.
import type { Instance, World } from "motefx";
import * as THREE from "three";
import type { Yard } from "./yard.ts";

export interface Orb {
  readonly ball: THREE.Mesh;
  readonly trail: Instance;
  /** Null while it is held. */
  velocity: THREE.Vector3 | null;
}

export interface Game {
  shoot(ray: THREE.Ray): void;
  /** Makes an orb, which stays where it is put until it is given a velocity. */
  conjure(at: THREE.Vector3): Orb;
  update(seconds: number): void;
}

export async function startGame(world: World, yard: Yard): Promise<Game> {
  const sources = ["motes-3d", "fire", "tornado-3d", "shockwave-3d", "debris-3d", "impact-3d", "orb.mote.json"];
  const effects = [];
  for (const source of sources) effects.push(await world.load(source)); // the order of loading is that of drawing
  const [motes, fire, tornado, shockwave, debris, impact, orbTrail] = effects;
  world.play(motes, { z: -3.2, scale: 1.25, tint: "#ffffffa0" });
  for (const hearth of yard.hearths) world.play(fire, { ...hearth, scale: 0.75 });
  world.play(tornado, { x: 1.2, z: -5.6, scale: 0.6 });

  const ballShape = new THREE.IcosahedronGeometry(0.05, 2);
  const ballPaint = new THREE.MeshBasicMaterial({ color: "#d8f4ff" });
  const orbs = new Set<Orb>();
  /** The seconds since each block broke, until it has grown back. */
  const broken = new Map<THREE.Object3D, number>();
  const caster = new THREE.Raycaster();
  const flight = new THREE.Ray();

  /** Strikes the first thing on a ray, and reports whether there was one. */
  function strike(ray: THREE.Ray, reach: number, scale: number): boolean {
    caster.ray.copy(ray);
    caster.far = reach;
    const hit = caster.intersectObjects(yard.solids).find(({ object }) => object.visible);
    if (!hit?.face) return false;
    const normal = hit.face.normal.clone().transformDirection(hit.object.matrixWorld);
    world.play(impact, { ...hit.point, orientation: world.toNormal(normal), scale });
    if (yard.blocks.has(hit.object)) {
      world.play(debris, hit.object.position);
      world.play(shockwave, { ...hit.object.position, scale: 0.5 });
      broken.set(hit.object, 0);
      hit.object.visible = false;
    }
    return true;
  }

  function fly(orb: Orb, velocity: THREE.Vector3, seconds: number): void {
    const { position } = orb.ball;
    velocity.y -= 6 * seconds;
    flight.set(position, velocity).direction.normalize();
    if (strike(flight, velocity.length() * seconds, 1.6) || position.y < 0) {
      orb.ball.removeFromParent();
      orb.trail.stop();
      orbs.delete(orb);
    } else {
      position.addScaledVector(velocity, seconds);
    }
  }

  return {
    shoot(ray) {
      strike(ray, Infinity, 1);
    },
    conjure(at) {
      const orb = { ball: new THREE.Mesh(ballShape, ballPaint), trail: world.play(orbTrail, at), velocity: null };
      orb.ball.position.copy(at);
      yard.scene.add(orb.ball);
      orbs.add(orb);
      return orb;
    },
    update(seconds) {
      for (const orb of orbs) {
        if (orb.velocity) fly(orb, orb.velocity, seconds);
        orb.trail.moveTo(orb.ball.position);
      }
      for (const [block, age] of broken) {
        const growth = THREE.MathUtils.smoothstep(age, 3, 3.6);
        block.visible = growth > 0;
        block.scale.y = growth || 1;
        if (growth < 1) broken.set(block, age + seconds);
        else broken.delete(block);
      }
    },
  };
}
