/** Returns the lines that play an effect file, by language. */
export function snippets(file: string, dimensions: 2 | 3): Record<"Go" | "JavaScript", string> {
  const name = JSON.stringify(file);
  const flat = dimensions === 2;
  return {
    Go: `fx, err := mote.Load(os.DirFS("assets"), ${name})
if err != nil {
	log.Fatal(err)
}
world, err := mote.NewWorld(mote.Config{Capacity: 10_000${flat ? "" : ", Dimensions: 3"}})
if err != nil {
	log.Fatal(err)
}
world.Play(fx, mote.PlayOptions{Position: mote.Vec3{${flat ? "X: 400, Y: 300" : "Y: 1"}}})

// In each frame, before drawing world.Batches(camera):
world.Update(time.Second / 60)
`,
    JavaScript: `import { createWorld } from "motefx";

const world = await createWorld({ capacity: 10000${flat ? "" : ", dimensions: 3"} });
const fx = await world.load(${JSON.stringify(`./${encodeURIComponent(file)}`)});
world.play(fx, { ${flat ? "x: 400, y: 300" : "y: 1"} });

// In each frame, before drawing world.batches(camera):
world.update(1 / 60);
`,
  };
}
