import { Color4, Logger, NullEngine, ParticleSystem, Scene, Vector3 } from "@babylonjs/core";
import type { Frame } from "./contest.ts";

/** The fountain as CPU particles, on an engine with no GPU. animate fills the vertex data. It has no drag. */
export function fountain(particles: number): Frame {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine();
  engine.getCaps().instancedArrays = true; // as in WebGL 2: one vertex a particle, not four
  const scene = new Scene(engine);
  const system = new ParticleSystem("fountain", Math.ceil(particles * 1.1), scene);
  system.createConeEmitter(10, Math.PI / 3);
  Object.assign(system, {
    emitter: Vector3.Zero(),
    emitRate: particles / 2,
    updateSpeed: 1 / 60,
    gravity: new Vector3(0, -300, 0),
    minLifeTime: 1.5,
    maxLifeTime: 2.5,
    minEmitPower: 200,
    maxEmitPower: 400,
    maxInitialRotation: 2 * Math.PI,
    minAngularSpeed: -Math.PI,
    maxAngularSpeed: Math.PI,
    isReady: () => true, // there is no shader or texture to wait for
  });
  system.addSizeGradient(0, 2, 4).addSizeGradient(0.2, 4, 8).addSizeGradient(1, 1, 2);
  system.addColorGradient(0, Color4.FromHexString("#ffffffff"));
  system.addColorGradient(0.5, Color4.FromHexString("#40a0ffc0"));
  system.addColorGradient(1, Color4.FromHexString("#1030ff20"));
  system.start();
  let frame = 0;
  scene.getFrameId = () => frame;
  return () => {
    frame++;
    system.animate();
    return system.getActiveCount();
  };
}
