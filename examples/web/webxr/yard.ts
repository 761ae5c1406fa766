// The scenery. Nothing here uses mote.
import * as THREE from "three";

export interface Yard {
  scene: THREE.Scene;
  /** What shots and orbs hit. */
  solids: THREE.Mesh[];
  /** The solids that break. */
  blocks: Set<THREE.Object3D>;
  /** Where fires burn. */
  hearths: THREE.Vector3[];
}

/** Courses of stones, 4 by 4 to a tile. */
function masonry(across: number, up: number, color: string): THREE.Material {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#777";
  pen.fillRect(0, 0, 256, 256);
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 5; column++) {
      pen.fillStyle = `hsl(0 0% ${76 + (((column % 4) * 7 + row * row * 5) % 6) * 4}%)`;
      pen.fillRect(64 * column - 32 * (row % 2) + 1, 64 * row + 1, 62, 62);
    }
  }
  const map = Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
  map.wrapS = map.wrapT = THREE.RepeatWrapping;
  map.repeat.set(across, up);
  return new THREE.MeshLambertMaterial({ map, color });
}

export function buildYard(): Yard {
  const scene = new THREE.Scene();
  const yard: Yard = { scene, solids: [], blocks: new Set(), hearths: [] };
  scene.fog = new THREE.Fog("#151a30", 4, 17);
  scene.background = scene.fog.color;
  const add = (geometry: THREE.BufferGeometry, material: THREE.Material, x: number, y: number, z: number) => {
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.set(x, y, z);
    scene.add(mesh);
    yard.solids.push(mesh);
    return mesh;
  };
  add(new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2), masonry(14, 14, "#646c80"), 0, 0, 0);

  const wall = masonry(1.25, 2.25, "#686c80");
  const column = masonry(0.25, 2, "#7c7c8c");
  const iron = new THREE.MeshLambertMaterial({ color: "#5c5054", flatShading: true });
  for (let i = 0; i < 12; i++) {
    const angle = (i * Math.PI) / 6;
    const [x, z] = [Math.sin(angle), Math.cos(angle)];
    add(new THREE.BoxGeometry(3.9, 3.2, 0.4), wall, 7 * x, 1.6, 7 * z).rotation.y = angle;
    const between = angle + Math.PI / 12;
    const place = [7 * Math.sin(between), 2, 7 * Math.cos(between)] as const;
    add(new THREE.BoxGeometry(0.7, 4, 0.9), column, ...place).rotation.y = between;
  }
  for (const x of [-2.7, 2.7]) {
    add(new THREE.CylinderGeometry(0.1, 0.22, 0.9, 6), iron, x, 0.45, -4.6);
    add(new THREE.CylinderGeometry(0.38, 0.14, 0.22, 8), iron, x, 1, -4.6);
    const light = new THREE.PointLight("#ff9448", 11);
    light.position.set(x, 1.7, -4.6);
    scene.add(light);
    yard.hearths.push(new THREE.Vector3(x, 1.12, -4.6));
  }

  const sandstone = masonry(0.5, 0.75, "#d0b89c");
  for (const [x, z] of [
    [-1.5, -3],
    [0, -4],
    [1.5, -3],
    [-3.4, -1.6],
    [3.4, -1.6],
  ]) {
    const block = add(new THREE.BoxGeometry(0.55, 0.7, 0.55).translate(0, 0.35, 0), sandstone, x, 0, z);
    block.rotation.y = x + 0.6;
    yard.blocks.add(block);
  }

  const moon = new THREE.DirectionalLight("#d8d8f8", 1.5);
  moon.position.set(-2, 5, 3);
  scene.add(moon, new THREE.HemisphereLight("#7884c0", "#907064", 0.8));
  return yard;
}
