import { PerspectiveCamera } from "three";
import { type CompiledEffect, type Camera as GPUCamera, GPUWorld, type Instance } from "../../gpu/webgl/index.ts";
import { compileEffect } from "../../import/index.ts";
import type { Camera, Effect, EffectError, World } from "../../index.ts";
import { h, messageOf } from "../dom.ts";
import { assetsUrl } from "./loader.ts";
import { backdropCopier, type Painter } from "./painters.ts";
import { step } from "./playback.ts";
import type { Player, Playing } from "./player.ts";
import type { Settings } from "./settings.ts";

async function importCompiled(effect: Effect): Promise<CompiledEffect> {
  const code = await compileEffect(effect.definition(), { baseUrl: assetsUrl() });
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  try {
    return (await import(url)).default;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Compiles the effect, and plays on the GPU a copy of each instance that the core plays. */
export function gpuPainter(canvas: HTMLCanvasElement, player: Player, settings: Settings): Painter {
  const gl = canvas.getContext("webgl2", { antialias: false });
  if (!gl) throw new Error("this browser has no WebGL 2");
  const copyBackdrop = backdropCopier(gl);
  const note = h("p", { className: "stage-note fault", role: "alert", hidden: true });
  const eye = new PerspectiveCamera(45, 1, 0.05, 5000);
  const copies = new Map<Playing["instance"], Instance>();
  let wanted: Effect | undefined;
  let compiled: { effect: CompiledEffect; world: GPUWorld } | undefined;
  let lastTime = 0;

  function show(effect?: CompiledEffect): void {
    compiled?.world.dispose();
    copies.clear();
    compiled = effect && {
      effect,
      world: new GPUWorld(gl as WebGL2RenderingContext, { dimensions: effect.is3D ? 3 : 2 }),
    };
    note.hidden = true;
    player.changed.emit();
  }

  function fail(error: unknown): void {
    show();
    // The lines and columns of a fault are those of the preview's own text, so they are left out.
    const faults = (error as Partial<EffectError>).errors?.map(({ path, cause }) => `${path}: ${cause}`);
    note.textContent = ["The GPU cannot play this effect.", ...(faults ?? [messageOf(error)])].join("\n");
    note.hidden = false;
  }

  function compile(effect: Effect): void {
    wanted = effect;
    importCompiled(effect).then(
      (module) => effect === wanted && show(module),
      (error) => effect === wanted && fail(error),
    );
  }

  function gpuCamera({ x = 0, y = 0, z = 0, width = 1, height = 1, fov = 45, orientation }: Camera): GPUCamera {
    Object.assign(eye, { fov, aspect: width / height }).updateProjectionMatrix();
    eye.position.set(x, y, z);
    if (orientation) eye.quaternion.copy(orientation);
    eye.updateMatrixWorld();
    return { view: eye.matrixWorldInverse.elements, projection: eye.projectionMatrix.elements };
  }

  /** Lets the time since the last paint pass, and then starts the copies that are missing. */
  function follow(effect: CompiledEffect, world: GPUWorld): void {
    const playing = player.playing();
    for (const [instance, copy] of copies) {
      const found = playing.find((one) => one.instance === instance);
      if (found?.instance.alive()) copy.moveTo(instance.position());
      else copy.kill();
      if (found?.seconds) copy.setRotation(player.playback?.turn ?? 0);
      if (found?.stopped) copy.stop();
      if (!found) copies.delete(instance);
    }
    world.update(player.time - lastTime);
    lastTime = player.time;
    for (const { instance, seconds } of playing) {
      if (copies.has(instance) || !instance.alive()) continue;
      // The main instance comes first, so no other is there to be stepped with it.
      const path = (seconds > 0 && player.path()) || [instance.position()];
      const copy = world.play(effect, { ...path[0], seed: instance.seed() });
      if (path.length === 1) copy.seek(seconds);
      for (const place of path.slice(1)) {
        copy.moveTo(place);
        world.update(step);
      }
      copy.finished.catch(fail);
      copies.set(instance, copy);
    }
    world.update(0);
  }

  return {
    note,
    paint(_world: World, camera, backdrop) {
      const source = player.loaded?.effect;
      if (source && source !== wanted) compile(source);
      copyBackdrop(backdrop);
      if (!compiled) return;
      const { effect, world } = compiled;
      const seen = effect.is3D ? gpuCamera(camera) : camera;
      world.reducedMotion = settings.reducedMotion;
      world.setView(seen);
      if (player.pointer) world.setPointer({ x: player.pointer[0], y: player.pointer[1], down: player.cursor?.down });
      else world.clearPointer();
      try {
        follow(effect, world);
        world.draw(seen);
      } catch (error) {
        fail(error);
      }
    },
    dispose() {
      wanted = undefined;
      compiled?.world.dispose();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}
