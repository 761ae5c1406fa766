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
      pool.history = device.buffer(1);
      //#end
      // past holds how many had been born after each of the last steps. Those that it forgets are dead.
      pool.past = new Float64Array(pool.past);
      pool.born = pool.oldest = pool.count = 0;
      //#if stretches
      // Until there is a view, its particles fill a shape at the instance.
      if (pool.view) pool.view.push(instance[0], instance[1]);
      //#end
    }
    if (colors?.length > $mostColors) throw Error("mote: too many colors");
    for (const draw of draws) {
      const values = (draw.values = table($drawSize, 4, draw.values));
      values[2] = colors?.length | 0;
      for (const color of values[2] ? colors : draw.palette) values.set(color, $palette + 4 * values[1]++);
    }

    // The functions below take their fractions from here. As arguments, those would be garbage in every step.
    const run = { count: 0, time: 0, gap: 0, first: 0
      //#if streams
      , before: 0, after: 0, to: 0
      //#end
    };

    // add asks for some births, the first of them at a time. Their keys come from the stream, the firing and the first number.
    const add = (stream, firing) => {
      const values = pool.values;
      const into = Math.max(run.time - clock + 1, 0);
      let count = run.count;
      //#if caps
      pool.asked += count;
      count = Math.min(count, pool.most - pool.born + pool.oldest);
      //#end
      if (count > 0) {
        request += 12;
        values[2] = request / 4;
        values[request] = pool.born - pool.oldest;
        values[request + 1] = into > 1 - 1e-9 ? 0 : 1 - into;
        values[request + 2] = -run.gap;
        //#if lifetimes
        values[request + 3] = LifetimeFactor(pool.schedule, run.time, 0);
        //#else
        values[request + 3] = 1;
        //#end
        values[request + 4] = stream;
        values[request + 5] = firing;
        values[request + 6] = run.first & 65535;
        values[request + 7] = run.first >>> 16;
        //#if even
        values[request + 8] = stream < $streamBursts || run.first ? 0 : run.count;
        //#end
        pool.born += count;
      }
      run.gap = run.first = 0;
    };

    //#if streams
    // addStream asks for a birth at each whole number that a count passes, between two times.
    const addStream = (stream) => {
      const span = run.to - run.time;
      run.first = floor(run.before) + 1;
      run.count = Math.max(floor(run.after) - run.first + 1, 0);
      run.time += Math.min((run.first - run.before) / (run.after - run.before), 1) * span;
      run.gap = Math.min(1 / (run.after - run.before), 1) * span;
      add(stream, (run.first / 2 ** 32) | 0);
    };
    //#end
    //#if pointerBursts
    let down;
    //#end

    return {
      //#if still
      still: reducedMotion,
      //#end
      step(emitting) {
        clock++;
        let alive = emitting && clock < lastBirth;
        //#if pointerBursts
        const pressed = instance[39] > 1 && !down;
        down = instance[39] > 1;
        //#end
        for (let i = 0; i < pools.length; i++) {
          pool = pools[i];
          const values = pool.values;
          const past = pool.past;
          const schedule = pool.schedule;
          let dropped = past.length && past[clock % past.length] - pool.oldest;
          //#if scaledRates
          const own = pool.density * (pool.parameter ? instance[pool.parameter] : 1);
          //#else
          const own = pool.density;
          //#end
          let density = own;
          //#if views
          for (let axis = 0; axis < 2; axis++) {
            const half = instance[31] && Math.max(instance[32 + axis] + pool.margin, 0);
            if (instance[31] && pool.perView[axis] && !(count >= 0)) density *= (2 * half) / pool.perView[axis];
            //#if stretches
            // When the view changes its size, a standing population is stretched to fill it.
            const view = pool.view;
            const growth = half && view && view[axis] ? half / view[axis] - 1 : 0;
            values[8 + axis] = growth;
            values[10 + axis] = growth && instance[28 + axis] - view[2 + axis] * (growth + 1);
            if (half && view) {
              view[axis] = half;
              view[2 + axis] = instance[28 + axis];
            }
            //#end
          }
          //#end
          //#if topUps
          const standing = Math.min(Thin(pool.least, density), pool.most);
          //#if views
          if (pool.least && density / own < pool.viewFactor) dropped = Math.max(pool.count - standing, 0);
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
          const parent = pools[pool.parent];
          if (pool.slotsEach) {
            pool.born = parent.born * pool.slotsEach;
            values[6] = pool.oldest / pool.slotsEach - parent.oldest;
          } else
          //#end
          if (emitting) {
            //#if pointerBursts
            if (pressed && pool.pointerBurst && clock <= schedule.End) {
              run.count = Thin(pool.pointerBurst, own);
              run.time = clock - 1;
              add($streamPointer + 1, clock);
            }
            //#end
            //#if bursts
            for (let i = 0; i < schedule.Bursts.length; i++) {
              const burst = schedule.Bursts[i];
              //#if repeats
              while (burst.fired < Fired(burst, clock)) {
                run.time = Time(burst, burst.fired);
              //#else
              if (!burst.fired && clock + 1e-9 >= burst.first) {
                run.time = burst.first;
              //#end
                run.count = Thin(burst.Count, density);
                add($streamBursts + i, burst.fired++);
              }
            }
            //#end
            //#if spans
            const from = Math.max(clock - 1, schedule.Delay);
            const to = Math.min(clock, schedule.End);
            if (from < to) {
              //#if streams
              run.to = to;
              //#end
              //#if rates
              // When the density changes, the count goes on from where it is.
              pool.base += (pool.lastDensity - density) * pool.due;
              pool.lastDensity = density;
              run.before = pool.base + density * pool.due;
              pool.due = Births(schedule, clock, 0) * factor;
              run.after = pool.base + density * pool.due;
              run.time = from;
              addStream($streamRate);
              //#end
              //#if distances
              const moved = Math.sqrt(instance[20] ** 2 + instance[21] ** 2 + instance[22] ** 2) / Math.abs(instance[3] * $unit);
              run.before = pool.distance;
              run.after = pool.distance += moved * (to - from) * pool.perDistance * density * factor;
              run.time = from;
              addStream($streamDistance);
              //#end
              //#if topUps
              run.count = Math.max(standing - pool.born + pool.oldest, 0);
              run.first = pool.asked;
              run.time = from;
              add($streamTopUp, 0);
              //#end
              //#if pointerRates
              run.before = from * (pool.pointerRate * own);
              run.after = to * (pool.pointerRate * own);
              run.time = from;
              if (instance[39] >= pool.pointing) addStream($streamPointer);
              //#end
            }
            //#end
          }
          if (past.length) past[clock % past.length] = pool.born;
          pool.count = pool.born - pool.oldest;
          if (pool.count) {
            alive = true;
            device.compute(stepShader, values, pool.count * $texels, pool.particles
              //#if children
              , pool.slotsEach ? parent.particles : undefined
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
