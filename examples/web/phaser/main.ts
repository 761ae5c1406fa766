// One world in three places of a Phaser scene: in the far sky, between the trees, and inside a ship's container.
import { createWorld } from "motefx";
import { MoteGameObject } from "motefx/phaser";
import * as Phaser from "phaser";
import { addArt } from "./art.ts";

const world = await createWorld({ layers: [{ name: "ground" }, { name: "sky" }] });
const [fire, rocketFire, gems] = await Promise.all(
  ["fire", "rocket-fire", "gems.mote.json"].map((name) => world.load(name)),
);
const star = { lifetime: "forever", size: [3, 9], color: ["#8fa8ff60", "#ffffff"], blend: "add" };
const stars = await world.load({
  version: 1,
  emitters: [{ ...star, bursts: [{ time: 0, count: 600 }], shape: { type: "rect", size: [3000, 1600] } }],
});

class Forest extends Phaser.Scene {
  ship!: Phaser.GameObjects.Container;

  create(): void {
    addArt(this);
    this.add.existing(new MoteGameObject(this, world, { layer: "sky" })).setScrollFactor(0.2);
    this.add.image(0, 130, "hills").setScale(1.6, 1);
    this.add.rectangle(0, 700, 4000, 1000, 0x101a26);
    this.add.existing(new MoteGameObject(this, world, { layer: "ground" })).setDepth(2);
    for (const x of [-430, -250, 60, 380]) this.add.image(x, 90, "game", "tree").setDepth(1).setTint(0x8899bb);
    for (const x of [-340, -70, 290]) this.add.image(x, 130, "game", "tree").setDepth(3);

    world.play(stars, { layer: "sky" });
    world.play(fire, { y: 220, scale: 1.5, layer: "ground" });
    world.play(gems, { x: 180, y: 150, layer: "ground" });
    const instance = world.play(rocketFire, { x: -34, rotation: 90, scale: 0.6, apart: true });
    this.ship = this.add.container(0, 0, [
      new MoteGameObject(this, world, { instance }),
      this.add.image(0, 0, "game", "ship"),
    ]);
    this.ship.setDepth(2);
    this.cameras.add(0, 12, 220, 150, false, "close").setZoom(1.2).setBackgroundColor(0x1b2550).startFollow(this.ship);

    this.input.on("pointerdown", ({ worldX: x, worldY: y }: Phaser.Input.Pointer) => {
      world.play(gems, { x, y, layer: "ground" });
    });
    // The scene destroys its game objects. The world is the game's to clear.
    this.events.once("shutdown", () => world.clear());
  }

  override update(time: number, delta: number): void {
    const angle = time / (world.reducedMotion() ? 6000 : 1500);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.ship.setPosition(330 * cos, 90 * sin - 70).setRotation(Math.atan2(90 * cos, -330 * sin));

    const { width, height } = this.scale;
    this.cameras.main.centerOn(this.ship.x / 4, 0).setZoom(Math.min(width / 900, height / 600));
    this.cameras.getCamera("close")?.setPosition(width - 232, height - 162);
    world.update(delta / 1000);
  }
}

new Phaser.Game({ scene: Forest, backgroundColor: "#0a0d1f", scale: { mode: Phaser.Scale.RESIZE } });
