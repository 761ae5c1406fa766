// The scenery. Nothing here uses mote.
import * as THREE from "three";

export function buildShrine(): THREE.Scene {
  const scene = new THREE.Scene();
  const stone = new THREE.MeshStandardMaterial({ color: "#86848c", roughness: 0.85, flatShading: true });
  const add = (geometry: THREE.BufferGeometry, x: number, y: number, z: number): THREE.Mesh => {
    const mesh = new THREE.Mesh(geometry, stone);
    mesh.position.set(x, y, z);
    mesh.castShadow = mesh.receiveShadow = true;
    scene.add(mesh);
    return mesh;
  };
  add(new THREE.CircleGeometry(50).rotateX(-Math.PI / 2), 0, -0.3, 0);
  add(new THREE.CylinderGeometry(2.2, 2.3, 0.15, 12), 0, -0.225, 0);
  add(new THREE.CylinderGeometry(1.7, 1.8, 0.15, 12), 0, -0.075, 0);
  for (let i = 0; i < 34; i++) {
    const angle = i * 2.4 + 0.9;
    const distance = 3 + i * 0.3;
    const [x, z] = [distance * Math.sin(angle), distance * Math.cos(angle)];
    if (z < 0.5) add(new THREE.CylinderGeometry(0.26, 0.44, 2 + (i % 4) * 0.6, 5), x, 0.7, z).rotation.set(0, i, 0.06);
    add(new THREE.DodecahedronGeometry(0.2 + (i % 3) * 0.1), -0.85 * z, -0.25, 0.85 * x).rotation.set(i, i, 0);
  }

  const moon = new THREE.DirectionalLight("#c0c8f0", 0.7);
  moon.position.set(-5, 8, 3);
  moon.castShadow = true;
  moon.shadow.normalBias = 0.04;
  moon.shadow.mapSize.setScalar(1024);
  Object.assign(moon.shadow.camera, { left: -9, right: 9, top: 9, bottom: -9 });
  const glow = new THREE.PointLight("#48c8ff", 9);
  glow.position.y = 1.5;
  return scene.add(moon, glow, new THREE.HemisphereLight("#6070b0", "#181420", 0.5));
}

/** A ring of marks around a star, white on clear. */
export function drawRunes(): THREE.Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1024, height: 1024 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { strokeStyle: "white", lineWidth: 7, lineJoin: "round", lineCap: "round" });
  pen.translate(512, 512);
  for (const radius of [496, 396, 176]) pen.stroke(new Path2D(`M${radius} 0 A${radius} ${radius} 0 1 0 ${radius} 0.1`));
  const marks = [
    "M0 420v52l20-18",
    "M-14 420l28 26-28 26",
    "M-14 472v-52l28 26v26",
    "M0 420v52m-18-36 36 20",
    "M-16 472l16-52 16 52",
  ];
  for (let i = 0; i < 35; i++) {
    pen.stroke(new Path2D(marks[(i * i + (i >> 1)) % marks.length]));
    if (i % 5 === 0) pen.stroke(new Path2D("M-310 247H310"));
    pen.rotate((2 * Math.PI) / 35);
  }
  return Object.assign(new THREE.CanvasTexture(canvas), { premultiplyAlpha: true });
}
