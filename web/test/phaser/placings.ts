// Ways to place a game object in a scene. Each is done to particles, and to Phaser's images of the same picture.
import { base64Of, canvasPart, MoteGameObject, Phaser, render, sharedScene, swatch, worldOf } from "./kit.ts";

export * from "./kit.ts";

type Subject = MoteGameObject | Phaser.GameObjects.Image;

export const placings = {
  depth(subject, { add }) {
    add.rectangle(40, 60, 30, 100, 0x00ff00).setDepth(3);
    add.rectangle(80, 60, 30, 100, 0x0000ff).setDepth(1);
    subject.setDepth(2);
  },
  "its own transform": (subject) => subject.setPosition(60, 50).setAngle(30).setScale(0.7),
  "a stretch and a mirror": (subject) => subject.setPosition(150, 60).setAngle(20).setScale(2.5, 0.6).setFlipX(true),
  "a camera's scroll, zoom and rotation": (_, { cameras }) => cameras.main.setScroll(25, -10).setZoom(1.4).setAngle(25),
  "a scroll factor"(subject, { cameras }) {
    subject.setScrollFactor(0.1, 0.5);
    cameras.main.setScroll(300, 40);
  },
  "several cameras"(subject, { cameras }) {
    cameras.main.setViewport(0, 0, 70, 120);
    cameras.add(80, 10, 70, 50).setZoom(0.5).centerOn(80, 60);
    cameras.add(80, 70, 70, 40).centerOn(80, 60).ignore(subject);
  },
  alpha: (subject) => subject.setAlpha(0.4),
  "a camera's alpha": (_, { cameras }) => cameras.main.setViewport(30, 20, 100, 80).setScroll(20, 10).setAlpha(0.5),
  "nested containers"(subject, { add, cameras }) {
    const inner = add.container(-60, -40, [subject]).setAlpha(0.8);
    add.container(90, 50, [inner]).setAngle(-20).setScale(0.8).setAlpha(0.7).setScrollFactor(0.5);
    cameras.main.setScroll(30, 0);
  },
  tint: (subject) => subject.setTint(0x80ff40),
  "its own filter": (subject) => subject.enableFilters().filters?.internal.addColorMatrix().colorMatrix.grayscale(1),
  "a camera's filter"(_, { cameras }) {
    cameras.main.setViewport(10, 20, 140, 90).filters.internal.addColorMatrix().colorMatrix.grayscale(1);
  },
  "a render texture"(subject, { add }) {
    add.renderTexture(20, 10, 130, 100).setOrigin(0).draw(subject).render();
    subject.setVisible(false);
  },
  "a blend before it"(subject, { add }) {
    add.rectangle(40, 60, 30, 100, 0x008000).setBlendMode(Phaser.BlendModes.ADD);
    add.rectangle(110, 60, 30, 100, 0x008000).setBlendMode(Phaser.BlendModes.ADD).setDepth(2);
    subject.setDepth(1);
  },
} satisfies Record<string, (subject: Subject, scene: Phaser.Scene) => unknown>;

/** Returns two frames in base 64: one with a particle, and one with an image of the same picture. */
export async function beside(config: Phaser.Types.Core.GameConfig, name: keyof typeof placings): Promise<string[]> {
  const picture = swatch("#f84", 96);
  picture.getContext("2d")?.drawImage(swatch("#48f", 40), 8, 20);
  const world = await worldOf({ sprite: { name: "picture" }, size: 96 });
  const frames = [];
  for (const isParticle of [true, false]) {
    const scene = await sharedScene(config);
    scene.textures.addImage("picture", picture as never);
    const subject = isParticle
      ? scene.add.existing(new MoteGameObject(scene, world))
      : scene.add.image(0, 0, "picture");
    if (config.type === Phaser.CANVAS) await canvasPart();
    placings[name](subject.setPosition(80, 60), scene);
    frames.push(base64Of(render(scene)));
  }
  world.dispose();
  return frames;
}
