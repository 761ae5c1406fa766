// Times contestants in turns, and sums them up as ../results.go does.

/** Runs one frame, up to a filled draw buffer, and returns the live particles. */
export type Frame = () => number;

export interface Entry {
  name: string;
  particles: number;
  nsPerParticle: number;
  frameNs: number;
  p99Ns: number;
  bytes?: number;
  /** The figure, with its unit, in a row that does not time frames. */
  amount?: string;
  ratio: number;
  ratioLow: number;
  ratioHigh: number;
}

export interface Result {
  entries: Entry[];
  /** The ratios are of costs, not of speeds. */
  cost?: boolean;
  note?: string;
}

/** Touches each of the particles' bytes once, which is the limit that memory sets. */
export function plainCopy(particles: number, bytesEach: number): Frame {
  const memory = new Uint8Array(Math.round(particles * bytesEach)).fill(1);
  return () => {
    memory.copyWithin(memory.length >> 1, 0);
    return particles;
  };
}

interface Turn {
  frames: number[];
  ns: number;
  particles: number;
}

export function quantile(values: number[], q: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(q * (values.length - 1))];
}

function time(frame: Frame, ms: number): Turn {
  const turn: Turn = { frames: [], ns: 0, particles: 0 };
  frame(); // takes the cache back from the last contestant
  while (turn.ns < ms * 1e6) {
    const start = performance.now();
    turn.particles += frame();
    const ns = (performance.now() - start) * 1e6;
    turn.frames.push(ns);
    turn.ns += ns;
  }
  return turn;
}

export interface Rules {
  /** In each round, every contestant has one turn. */
  rounds: number;
  turnMs: number;
  /** How long each runs first, for the JIT to settle. */
  warmupMs: number;
  /** The frames that pass before everything has started. */
  stagger?: number;
  /** Compare costs, not speeds. */
  cost?: boolean;
}

export const full: Rules = { rounds: 21, turnMs: 40, warmupMs: 500 };
export const quick: Rules = { rounds: 9, turnMs: 15, warmupMs: 250 };

/** Measures each contestant against the first. All must hold about so many particles. */
export function contest(contestants: Record<string, Frame>, particles: number, rules: Rules = full): Entry[] {
  const { rounds, turnMs, warmupMs, stagger = 0, cost } = rules;
  const frames = Object.values(contestants);
  for (const frame of frames) {
    for (let i = 0; i < stagger + 180; i++) frame(); // past the longest lifetime
    time(frame, warmupMs);
  }
  const turns = frames.map((): Turn[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let k = 0; k < frames.length; k++) {
      const i = (k + round) % frames.length; // nobody always goes first
      turns[i].push(time(frames[i], turnMs));
    }
  }
  const perParticle = (turn: Turn) => turn.ns / turn.particles;
  return Object.keys(contestants).map((name, i) => {
    const all = turns[i].flatMap((turn) => turn.frames);
    const live = turns[i].reduce((sum, turn) => sum + turn.particles, 0) / all.length;
    if (Math.abs(live / particles - 1) > 0.05) throw new Error(`${name} held ${live} particles, not ${particles}`);
    const ratios = turns[i].map((turn, round) => (perParticle(turns[0][round]) / perParticle(turn)) ** (cost ? -1 : 1));
    const means = turns[i].map((turn) => turn.ns / turn.frames.length);
    return {
      name,
      particles: live,
      nsPerParticle: quantile(turns[i].map(perParticle), 0.5),
      frameNs: quantile(means, 0.5),
      p99Ns: quantile(all, 0.99),
      ratio: quantile(ratios, 0.5),
      ratioLow: quantile(ratios, 0.25),
      ratioHigh: quantile(ratios, 0.75),
    };
  });
}

/** Sums up rounds of costs that are not frames. Each round has a figure for each name, and the first is the reference. */
export function compare(names: string[], figures: number[][], unit: string): Result {
  const entries = names.map((name, i): Entry => {
    const amounts = figures.map((round) => round[i]);
    const ratios = figures.map((round) => round[i] / round[0]);
    const [ratioLow, ratio, ratioHigh] = [0.25, 0.5, 0.75].map((q) => quantile(ratios, q));
    const untimed = { particles: 0, nsPerParticle: 0, frameNs: 0, p99Ns: 0 };
    const amount = `${Number(quantile(amounts, 0.5).toPrecision(3))} ${unit}`;
    return { name, ...untimed, amount, ratio, ratioLow, ratioHigh };
  });
  return { cost: true, entries };
}
