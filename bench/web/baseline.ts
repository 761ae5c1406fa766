// What a careful programmer would write for each workload, with typed arrays: ../internal/baseline in JavaScript.
import type { Frame } from "./contest.ts";

const dt = 1 / 60;
const fall = 300 * dt;
/** The length of a curve's table. Ages count in its entries, so that an age is an index as it stands. */
const lifeSteps = 256;
const turnSteps = 2048;

const cosines = new Float32Array(turnSteps).map((_, i) => Math.cos((2 * Math.PI * (i + 0.5)) / turnSteps));
const sines = new Float32Array(turnSteps).map((_, i) => Math.sin((2 * Math.PI * (i + 0.5)) / turnSteps));

const state = new Int32Array([0x1e3779b9]);

/** Marsaglia's xorshift, from 0 to 1. */
export function random(): number {
  let x = state[0];
  x ^= x << 13;
  x ^= x >>> 17;
  x ^= x << 5;
  state[0] = x;
  return (x >>> 8) / (1 << 24);
}

function curve(keys: number[][], step: number, part: number): number {
  const t = (step + 0.5) / lifeSteps;
  const next = keys.findIndex((key) => key[0] >= t);
  const [a, b] = [keys[next - 1], keys[next]];
  return a[part] + ((b[part] - a[part]) * (t - a[0])) / (b[0] - a[0]);
}

const sizeTable = (keys: number[][]) => new Float32Array(lifeSteps).map((_, i) => curve(keys, i, 1));

const colorTable = (keys: number[][]) =>
  new Int32Array(lifeSteps).map((_, i) => {
    const alpha = curve(keys, i, 4);
    const [r, g, b] = [1, 2, 3].map((part) => (curve(keys, i, part) * alpha) / 255);
    return r | (g << 8) | (b << 16) | (alpha << 24);
  });

/** Columns in one buffer, staggered so that no two start a multiple of 4 KiB apart. */
function columns(count: number, room: number): Float32Array[] {
  const stride = Math.ceil(room / 1024) * 1024 + 80;
  const all = new Float32Array(count * stride);
  return Array.from({ length: count }, (_, i) => all.subarray(i * stride, i * stride + room));
}

export function fountain(particles: number): Frame {
  const room = Math.ceil(particles * 1.1);
  const [x, y, vx, vy, age, ageStep, size, rotation, turnStep] = columns(9, room);
  const floats = new Float32Array(5 * room);
  const words = new Int32Array(floats.buffer);
  // biome-ignore format: a key to a group
  const sizes = sizeTable([[0, 0.5], [0.2, 1], [1, 0.25]]);
  // biome-ignore format: a key to a group
  const colors = colorTable([[0, 255, 255, 255, 255], [0.5, 0x40, 0xa0, 255, 0xc0], [1, 0x10, 0x30, 255, 0x20]]);
  const keep = Math.exp(-0.3 * dt);
  let held = 0;
  let due = 0;
  return () => {
    let live = held;
    due += particles / 120;
    for (let births = Math.floor(due); births > 0 && live < room; births--, live++) {
      const place = (random() * turnSteps) | 0;
      const distance = 10 * Math.sqrt(random());
      const aim = (((240 + 60 * random()) / 360) * turnSteps) | 0;
      const speed = 200 + 200 * random();
      x[live] = cosines[place] * distance;
      y[live] = sines[place] * distance;
      vx[live] = cosines[aim] * speed;
      vy[live] = sines[aim] * speed;
      age[live] = 0;
      ageStep[live] = (lifeSteps * dt) / (1.5 + random());
      size[live] = 4 + 4 * random();
      rotation[live] = 2 * Math.PI * random();
      turnStep[live] = 2 * Math.PI * dt * (random() - 0.5);
    }
    due -= Math.floor(due);
    for (let i = 0, out = 0; i < live; ) {
      const older = age[i] + ageStep[i];
      if (older >= lifeSteps) {
        live--;
        x[i] = x[live];
        y[i] = y[live];
        vx[i] = vx[live];
        vy[i] = vy[live];
        age[i] = age[live];
        ageStep[i] = ageStep[live];
        size[i] = size[live];
        rotation[i] = rotation[live];
        turnStep[i] = turnStep[live];
        continue;
      }
      const u = vx[i] * keep;
      const v = (vy[i] + fall) * keep;
      age[i] = older;
      vx[i] = u;
      vy[i] = v;
      floats[out] = x[i] += u * dt;
      floats[out + 1] = y[i] += v * dt;
      floats[out + 2] = size[i] * sizes[older | 0];
      floats[out + 3] = rotation[i] += turnStep[i];
      words[out + 4] = colors[older | 0];
      out += 5;
      i++;
    }
    held = live;
    return live;
  };
}

/** It keeps no instances: all the sparks share one pool. */
export function swarm(): Frame {
  const room = 1 << 16;
  const [x, y, vx, vy, age, ageStep, size] = columns(7, room);
  const floats = new Float32Array(4 * room);
  const words = new Int32Array(floats.buffer);
  // biome-ignore format: a key to a group
  const sizes = sizeTable([[0, 1], [1, 0.25]]);
  // biome-ignore format: a key to a group
  const colors = colorTable([[0, 255, 255, 0xc8, 255], [1, 255, 0x40, 0, 0x20]]);
  const keep = Math.exp(-2 * dt);
  let held = 0;
  return () => {
    let live = held;
    for (let burst = 0; burst < 100; burst++) {
      const atX = 1024 * random();
      const atY = 1024 * random();
      for (const end = Math.min(live + 25, room); live < end; live++) {
        const aim = (random() * turnSteps) | 0;
        const speed = 100 + 200 * random();
        x[live] = atX;
        y[live] = atY;
        vx[live] = cosines[aim] * speed;
        vy[live] = sines[aim] * speed;
        age[live] = 0;
        ageStep[live] = (lifeSteps * dt) / (0.25 + 0.17 * random());
        size[live] = 3 + 3 * random();
      }
    }
    for (let i = 0, out = 0; i < live; ) {
      const older = age[i] + ageStep[i];
      if (older >= lifeSteps) {
        live--;
        x[i] = x[live];
        y[i] = y[live];
        vx[i] = vx[live];
        vy[i] = vy[live];
        age[i] = age[live];
        ageStep[i] = ageStep[live];
        size[i] = size[live];
        continue;
      }
      const u = vx[i] * keep;
      const v = (vy[i] + fall) * keep;
      age[i] = older;
      vx[i] = u;
      vy[i] = v;
      floats[out] = x[i] += u * dt;
      floats[out + 1] = y[i] += v * dt;
      floats[out + 2] = size[i] * sizes[older | 0];
      words[out + 3] = colors[older | 0];
      out += 4;
      i++;
    }
    held = live;
    return live;
  };
}

/** The length of a wave's table. Phases count in its entries. */
const waveSteps = 256;

/** The engine's curl noise is five waves, each of which pushes at right angles to the way it travels. */
function wave(i: number) {
  const [strength, scale, speed, goldenAngle] = [200, 80, 0.5, 137.50776405003785];
  const angle = ((i * goldenAngle + 23) * Math.PI) / 180;
  const frequency = (waveSteps * (0.36 + 0.08 * ((i * 3) % 5))) / scale;
  const push = strength * Math.sqrt(2 / 5) * dt;
  return {
    perX: Math.cos(angle) * frequency,
    perY: Math.sin(angle) * frequency,
    phase: waveSteps * i * i * 0.37,
    phaseStep: (waveSteps * speed * (11 + 2 * i) * (1 - (i % 2) * 2) * dt) / 32,
    pushX: -Math.sin(angle) * push,
    pushY: Math.cos(angle) * push,
  };
}

export function rich(): Frame {
  const room = 1 << 17;
  const [x, y, vx, vy, age, ageStep, size, rotation, turnStep] = columns(9, room);
  const floats = new Float32Array(5 * room);
  const words = new Int32Array(floats.buffer);
  // biome-ignore format: a key to a group
  const sizes = sizeTable([[0, 0.5], [0.2, 1], [1, 0.25]]);
  // biome-ignore format: a key to a group
  const colors = colorTable([[0, 255, 255, 255, 255], [0.5, 0x40, 0xa0, 255, 0xc0], [1, 0x10, 0x30, 255, 0x20]]);
  const keep = Math.exp(-0.3 * dt);
  const waves = [0, 1, 2, 3, 4].map(wave);
  const shape = new Float64Array(waveSteps).map((_, i) => Math.cos((2 * Math.PI * i) / waveSteps));
  const { splash, moveSpray } = spray();
  let held = 0;
  return () => {
    let live = held;
    for (const end = Math.min(live + 625, room); live < end; live++) {
      const place = (random() * turnSteps) | 0;
      const distance = 10 * Math.sqrt(random());
      const aim = (((240 + 60 * random()) / 360) * turnSteps) | 0;
      const speed = 200 + 200 * random();
      x[live] = cosines[place] * distance;
      y[live] = sines[place] * distance;
      vx[live] = cosines[aim] * speed;
      vy[live] = sines[aim] * speed;
      age[live] = 0;
      ageStep[live] = (lifeSteps * dt) / (1.5 + random());
      size[live] = 4 + 4 * random();
      rotation[live] = 2 * Math.PI * random();
      turnStep[live] = 2 * Math.PI * dt * (random() - 0.5);
    }
    for (const w of waves) w.phase = (w.phase + w.phaseStep) % waveSteps;
    // The loop keeps the waves in local variables, which a store to a column cannot change.
    const { perX: x0, perY: y0, phase: p0, pushX: u0, pushY: v0 } = waves[0];
    const { perX: x1, perY: y1, phase: p1, pushX: u1, pushY: v1 } = waves[1];
    const { perX: x2, perY: y2, phase: p2, pushX: u2, pushY: v2 } = waves[2];
    const { perX: x3, perY: y3, phase: p3, pushX: u3, pushY: v3 } = waves[3];
    const { perX: x4, perY: y4, phase: p4, pushX: u4, pushY: v4 } = waves[4];
    for (let i = 0, out = 0; i < live; ) {
      const older = age[i] + ageStep[i];
      let atX = x[i];
      let atY = y[i];
      if (older >= lifeSteps) {
        splash(atX, atY);
        live--;
        x[i] = x[live];
        y[i] = y[live];
        vx[i] = vx[live];
        vy[i] = vy[live];
        age[i] = age[live];
        ageStep[i] = ageStep[live];
        size[i] = size[live];
        rotation[i] = rotation[live];
        turnStep[i] = turnStep[live];
        continue;
      }
      const a = shape[(atX * x0 + atY * y0 + p0) & (waveSteps - 1)];
      const b = shape[(atX * x1 + atY * y1 + p1) & (waveSteps - 1)];
      const c = shape[(atX * x2 + atY * y2 + p2) & (waveSteps - 1)];
      const d = shape[(atX * x3 + atY * y3 + p3) & (waveSteps - 1)];
      const e = shape[(atX * x4 + atY * y4 + p4) & (waveSteps - 1)];
      let u = (vx[i] + a * u0 + (b * u1 + c * u2) + (d * u3 + e * u4)) * keep;
      let v = (vy[i] + fall + a * v0 + (b * v1 + c * v2) + (d * v3 + e * v4)) * keep;
      atX += u * dt;
      atY += v * dt;
      if (atY > 20) {
        atY = 20 - (atY - 20) * 0.5;
        u *= 0.9;
        v *= -0.5;
      }
      age[i] = older;
      vx[i] = u;
      vy[i] = v;
      floats[out] = x[i] = atX;
      floats[out + 1] = y[i] = atY;
      floats[out + 2] = size[i] * sizes[older | 0];
      floats[out + 3] = rotation[i] += turnStep[i];
      words[out + 4] = colors[older | 0];
      out += 5;
      i++;
    }
    held = live;
    return live + moveSpray();
  };
}

/** The children. splash adds those of a drop that died, and moveSpray runs their frame. */
function spray(): { splash: (atX: number, atY: number) => void; moveSpray: Frame } {
  const room = 1 << 16;
  const [x, y, vx, vy, age, ageStep, size] = columns(7, room);
  const floats = new Float32Array(4 * room);
  const words = new Int32Array(floats.buffer);
  // biome-ignore format: a key to a group
  const colors = colorTable([[0, 255, 255, 255, 255], [1, 0x40, 0xa0, 255, 0x20]]);
  let held = 0;
  const splash = (atX: number, atY: number) => {
    for (const end = Math.min(held + 2, room); held < end; held++) {
      const aim = (random() * turnSteps) | 0;
      const speed = 20 + 40 * random();
      x[held] = atX;
      y[held] = atY;
      vx[held] = cosines[aim] * speed;
      vy[held] = sines[aim] * speed;
      age[held] = 0;
      ageStep[held] = (lifeSteps * dt) / (0.25 + 0.17 * random());
      size[held] = 2 + 2 * random();
    }
  };
  const moveSpray = () => {
    let live = held;
    for (let i = 0, out = 0; i < live; ) {
      const older = age[i] + ageStep[i];
      if (older >= lifeSteps) {
        live--;
        x[i] = x[live];
        y[i] = y[live];
        vx[i] = vx[live];
        vy[i] = vy[live];
        age[i] = age[live];
        ageStep[i] = ageStep[live];
        size[i] = size[live];
        continue;
      }
      const v = vy[i] + fall;
      age[i] = older;
      vy[i] = v;
      floats[out] = x[i] += vx[i] * dt;
      floats[out + 1] = y[i] += v * dt;
      floats[out + 2] = size[i];
      words[out + 3] = colors[older | 0];
      out += 4;
      i++;
    }
    held = live;
    return live;
  };
  return { splash, moveSpray };
}
