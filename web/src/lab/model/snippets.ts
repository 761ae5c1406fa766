/** Returns a program that plays an effect file, by language. The path is from the folder where it is run. */
export function snippets(path: string, dimensions: 2 | 3, seed: number): Record<"Go" | "JavaScript", string> {
  const parts = path.split("/");
  const [folder, name] = [parts.slice(0, -1).join("/") || ".", parts.at(-1)].map((text) => JSON.stringify(text));
  const address = JSON.stringify(`./${parts.map(encodeURIComponent).join("/")}`);
  const flat = dimensions === 2;
  return {
    Go: `package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/motefx/mote"
)

func main() {
	fx, err := mote.Load(os.DirFS(${folder}), ${name})
	if err != nil {
		log.Fatal(err)
	}
	world, err := mote.NewWorld(mote.Config{Capacity: 10_000, Seed: ${seed}${flat ? "" : ", Dimensions: 3"}})
	if err != nil {
		log.Fatal(err)
	}
	world.Play(fx, mote.PlayOptions{Position: mote.Vec3{${flat ? "X: 400, Y: 300" : "Y: 1"}}})

	// A game does this once a frame, and then draws world.Batches(camera).
	for range 30 {
		world.Update(time.Second / 60)
	}
	fmt.Println(world.Stats().Active, "particles")
}
`,
    JavaScript: `import { createWorld } from "motefx";

const world = await createWorld({ capacity: 10000, seed: ${seed}${flat ? "" : ", dimensions: 3"} });
const fx = await world.load(new URL(${address}, import.meta.url));
world.play(fx, { ${flat ? "x: 400, y: 300" : "y: 1"} });

// A game does this once a frame, and then draws world.batches(camera).
for (let frame = 0; frame < 30; frame++) world.update(1 / 60);
console.log(\`\${world.stats().active} particles\`);
`,
  };
}
