// Turns controllers and a mouse into shots and throws.
import * as THREE from "three";
import type { Game, Orb } from "./game.ts";

/** Makes a controller shoot and throw. Call the result in each frame. */
export function useController(hand: THREE.XRTargetRaySpace, game: Game): (seconds: number) => void {
  const wand = new THREE.CylinderGeometry(0.008, 0.016, 0.16, 8).rotateX(-Math.PI / 2);
  const beam = new THREE.BufferGeometry().setFromPoints([new THREE.Vector3(), new THREE.Vector3(0, 0, -4)]);
  hand.add(
    new THREE.Mesh(wand, new THREE.MeshLambertMaterial({ color: "#d8dcf0" })),
    new THREE.Line(beam, new THREE.LineBasicMaterial({ color: "#ffc878", transparent: true, opacity: 0.35 })),
  );

  const caster = new THREE.Raycaster();
  const [tip, moved, velocity] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Vector3()];
  let held: Orb | null = null;
  const letGo = (): void => {
    if (held) held.velocity = velocity.clone().multiplyScalar(1.6);
    held = null;
  };
  hand.addEventListener("selectstart", () => game.shoot(caster.setFromXRController(hand).ray));
  hand.addEventListener("squeezestart", () => {
    held ??= game.conjure(tip);
  });
  hand.addEventListener("squeezeend", letGo);
  hand.addEventListener("disconnected", letGo);

  return (seconds) => {
    moved.copy(tip).negate();
    moved.add(hand.localToWorld(tip.set(0, 0, -0.14)));
    // Tracking jitters, so the velocity is that of about the last twentieth of a second.
    if (seconds > 0) velocity.lerp(moved.divideScalar(seconds), 1 - Math.exp(-20 * seconds));
    held?.ball.position.copy(tip);
  };
}

export function useMouse(canvas: HTMLCanvasElement, camera: THREE.PerspectiveCamera, game: Game): void {
  const caster = new THREE.Raycaster();
  const aim = (x: number, y: number): THREE.Ray => {
    caster.setFromCamera(new THREE.Vector2((2 * x) / innerWidth - 1, 1 - (2 * y) / innerHeight), camera);
    return caster.ray;
  };
  const lob = (ray: THREE.Ray): void => {
    const orb = game.conjure(camera.localToWorld(new THREE.Vector3(0.55, -0.3, -0.7)));
    orb.velocity = ray.at(5, new THREE.Vector3()).sub(orb.ball.position).setLength(5.5);
    orb.velocity.y += 2.4;
  };

  let dragged = 0;
  camera.rotation.order = "YXZ";
  canvas.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
    if (!buttons) return;
    dragged += Math.hypot(movementX, movementY);
    camera.rotation.y += 0.002 * movementX;
    camera.rotation.x = THREE.MathUtils.clamp(camera.rotation.x + 0.002 * movementY, -1.4, 1.4);
  });
  canvas.addEventListener("pointerup", ({ button, clientX, clientY }) => {
    if (dragged > 6) return;
    if (button === 0) game.shoot(aim(clientX, clientY));
    else lob(aim(clientX, clientY));
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  document.querySelector("header button")?.addEventListener("click", () => lob(aim(innerWidth / 2, innerHeight / 2)));
}
