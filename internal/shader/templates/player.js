// The module's script. It numbers each step's births as package spawn does, and leaves the rest to the shaders.
$library

const stepShader = $stepShader;
const vertexShader = $vertexShader;
const fragmentShader = $fragmentShader;
//#if trails
const historyShader = $historyShader;
//#end

// A picture's text is its top left part, which may be mirrored, with a plane for each different channel.
// A character is a value, or how far that is from what its three neighbours predict.
const pictures = $pictures.map(([width, height, columns, rows, planes, predicted, text]) => {
  const data = new Uint8Array(4 * width * height);
  for (let i = 0; i < data.length; i++) {
    const x = (i >> 2) % width;
    const y = (i / 4 / width) | 0;
    const at = (x, y) => data[4 * (y * width + x) + (i & 3)] * (x >= 0) | 0;
    data[i] = x >= columns ? at(width - 1 - x, y) : y >= rows ? at(x, height - 1 - y)
      : predicted * (at(x - 1, y) + at(x, y - 1) - at(x - 1, y - 1)) + text.charCodeAt((planes[i & 3] * rows + y) * columns + x) - $pixelZero;
  }
  return { width, height, data };
});

export default {
  format: 1,
  name: $name,
  is3D: $is3D,
  parameters: $parameters,
  prewarm: $prewarm,
  endless: $endless,
  //#if screen
  screen: true,
  //#end
  start(device, instance, reducedMotion, { colors, count, direction, spread, speed = 1 }) {
    const [lastBirth, pools, draws] = reducedMotion ? $calm : $usual;
    const table = (size, first, row) => {
      const values = new Float32Array(size);
      values.set(row, first);
      return values;
    };
    let clock = 0;
    let pool, request;

    // Rounding the running total makes the emitters' shares add up to the count.
    const factor = count >= 0 ? count / $ownCount : 1;
    let total = 0;
    const share = (own) => -Math.round(total) + Math.round((total += own * factor));
    //#if effect3D
    if (direction != null || spread != null) throw Error("mote: direction and spread are for 2D effects");
    //#end
    for (pool of pools) {
      const values = (pool.values = table($stepSize, $launch, pool.values));
      //#if children
      if (pool.slotsEach) values[7] = pool.slotsEach *= pool.onPath ? Math.ceil(Math.max(speed, 1)) : 1;
      else
      //#end
      {
        const radians = (direction * Math.PI) / 180;
        if (direction != null) values.set([Math.cos(radians), Math.sin(radians)], $launch);
        if (spread != null) values[$launch + 2] = spread / 360;
        values[$launch + 3] = speed;
        //#if bursts
        for (const burst of pool.schedule.Bursts) {
          burst.Count = share(burst.Count);
          burst.fired = 0;
        }
        //#end
        //#if topUps
        pool.least = share(pool.least);
        //#end
        //#if caps
        pool.most = Math.ceil(pool.most * factor);
        //#end
      }
      pool.particles = device.buffer($layers);
      //#if trails
      if (pool.places) pool.history = device.buffer(1);
      //#end
      // past holds how many had been born after each of the last steps. Those that it forgets are dead.
      pool.past = new Float64Array(pool.past);
      pool.born = pool.oldest = pool.count = 0;
    }
    if (colors?.length > $mostColors) throw Error("mote: too many colors");
    for (const draw of draws) {
      const values = (draw.values = table($drawSize, 4, draw.values));
      values[2] = colors?.length | 0;
      for (const color of values[2] ? colors : draw.palette) values.set(color, $palette + 4 * values[1]++);
    }

    // add asks for some births, the first of them at a time. Their keys come from the last three numbers.
    const add = (count, time, gap, stream, firing, first) => {
      //#if caps
      pool.asked += count;
      count = Math.min(count, pool.most - pool.born + pool.oldest);
      //#end
      if (count > 0) {
        const values = pool.values;
        const into = Math.max(time - clock + 1, 0);
        request += 12;
        values[2] = request / 4;
        values[request] = pool.born - pool.oldest;
        values[request + 1] = into > 1 - 1e-9 ? 0 : 1 - into;
        values[request + 2] = -gap;
        //#if lifetimes
        values[request + 3] = LifetimeFactor(pool.schedule, time, 0);
        //#else
        values[request + 3] = 1;
        //#end
        values[request + 4] = stream;
        values[request + 5] = firing;
        values[request + 6] = first & 65535;
        values[request + 7] = first >>> 16;
        //#if even
        values[request + 8] = first ? 0 : count;
        //#end
        pool.born += count;
      }
    };

    //#if streams
    // addStream asks for a birth at each whole number that a count passes, from one time to another.
    const addStream = (stream, before, after, from, to) => {
      const first = floor(before) + 1;
      const time = from + Math.min((first - before) / (after - before), 1) * (to - from);
      const gap = Math.min(1 / (after - before), 1) * (to - from);
      add(Math.max(floor(after) - first + 1, 0), time, gap, stream, Math.floor(first / 2 ** 32), first);
    };
    //#end

    //#if topUps
    const standing = (density) => Math.min(Thin(pool.least, density), pool.most);
    //#end
    //#if pointerBursts
    let pressed, down;
    //#end

    // emit asks for a step's births. Own is the density before the view's size counts.
    const emit = (own, density) => {
      const schedule = pool.schedule;
      //#if pointerBursts
      if (pressed && pool.pointerBurst && clock <= schedule.End) {
        add(Thin(pool.pointerBurst, own), clock - 1, 0, $streamPointer + 1, clock, 0);
      }
      //#end
      //#if bursts
      for (let i = 0; i < schedule.Bursts.length; i++) {
        const burst = schedule.Bursts[i];
        //#if repeats
        for (; burst.fired < Fired(burst, clock); burst.fired++) {
          add(Thin(burst.Count, density), Time(burst, burst.fired), 0, $streamBursts + i, burst.fired, 0);
        }
        //#else
        if (clock >= burst.first && !burst.fired++) add(Thin(burst.Count, density), burst.first, 0, $streamBursts + i, 0, 0);
        //#end
      }
      //#end
      //#if spans
      const from = Math.max(clock - 1, schedule.Delay);
      const to = Math.min(clock, schedule.End);
      if (from < to) {
        //#if rates
        const before = Births(schedule, clock - 1, 0) * factor;
        // When the density changes, the count goes on from where it is.
        pool.base += (pool.lastDensity - density) * before;
        pool.lastDensity = density;
        addStream($streamRate, pool.base + density * before, pool.base + density * Births(schedule, clock, 0) * factor, from, to);
        //#end
        //#if distances
        const moved = Math.hypot(instance[20], instance[21], instance[22]) / Math.abs(instance[3] * $unit);
        const gone = pool.distance;
        pool.distance += moved * (to - from) * pool.perDistance * density * factor;
        addStream($streamDistance, gone, pool.distance, from, to);
        //#end
        //#if topUps
        add(Math.max(standing(density) - pool.born + pool.oldest, 0), from, 0, $streamTopUp, 0, pool.asked);
        //#end
        //#if pointerRates
        const perStep = pool.pointerRate * own;
        if (instance[39] >= pool.pointing) addStream($streamPointer, from * perStep, to * perStep, from, to);
        //#end
      }
      //#end
    };

    return {
      //#if still
      still: reducedMotion,
      //#end
      step(emitting) {
        clock++;
        let alive = emitting && clock < lastBirth;
        //#if pointerBursts
        pressed = instance[39] > 1 && !down;
        down = instance[39] > 1;
        //#end
        for (let i = 0; i < pools.length; i++) {
          pool = pools[i];
          const values = pool.values;
          const place = clock % pool.past.length;
          let dropped = pool.past[place] - pool.oldest || 0;
          //#if scaledRates
          const own = pool.density * (pool.parameter ? instance[pool.parameter] : 1);
          //#else
          const own = pool.density;
          //#end
          let density = own;
          //#if views
          for (let axis = 0; axis < 2 && instance[31]; axis++) {
            const half = Math.max(instance[32 + axis] + pool.margin, 0);
            if (pool.perView[axis] && !(count >= 0)) density *= (2 * half) / pool.perView[axis];
            //#if stretches
            // When the view changes its size, a standing population is stretched to fill it.
            const view = pool.view;
            const growth = view?.[axis] ? half / view[axis] - 1 : 0;
            values[8 + axis] = growth;
            values[10 + axis] = growth && instance[28 + axis] - view[2 + axis] * (growth + 1);
            if (view) {
              view[axis] = half;
              view[2 + axis] = instance[28 + axis];
            }
            //#end
          }
          //#if topUps
          if (pool.least && density / own < pool.viewFactor) dropped = Math.max(pool.count - standing(density), 0);
          pool.viewFactor = density / own;
          //#end
          //#end
          pool.oldest += dropped;
          values[0] = pool.count - dropped;
          values[1] = dropped;
          //#if noise
          values[4] = (clock * pool.noisePerStep) % 1;
          //#end
          //#if groups
          values[5] = pool.oldest % pool.groups;
          //#end
          request = 0;
          //#if children
          const parent = pool.slotsEach && pools[pool.parent];
          if (parent) {
            pool.born = parent.born * pool.slotsEach;
            values[6] = pool.oldest / pool.slotsEach - parent.oldest;
          } else
          //#end
          if (emitting) emit(own, density);
          if (place >= 0) pool.past[place] = pool.born;
          pool.count = pool.born - pool.oldest;
          if (pool.count) {
            alive = true;
            device.compute(stepShader, values, pool.count * $texels, pool.particles
              //#if children
              , parent ? parent.particles : undefined
              //#end
            );
            //#if trails
            if (pool.places) device.compute(historyShader, values, pool.count * pool.places, pool.history, pool.particles);
            //#end
          }
        }
        return alive;
      },
      draw() {
        for (let i = 0; i < draws.length; i++) {
          const draw = draws[i];
          pool = pools[draw.pool];
          //#if links
          draw.values[0] = pool.count;
          if (draw.isLink) {
            if (pool.count > $mostLinked) throw Error("mote: too many particles for links");
            draw.quads = (pool.count >> 1) + 1;
          }
          //#end
          if (pool.count) {
            device.draw(vertexShader, fragmentShader, draw.values, 6 * pool.count * draw.quads, pool.particles, pool.history,
              pictures[draw.picture], draw.source, draw.destination);
          }
        }
      },
    };
  },
};
