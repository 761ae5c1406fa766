// Looks at a page from outside, as a visitor does.
import type { Page } from "playwright-core";

/** Waits until the page's observers have reported, and the frames that they asked for have been drawn. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
  });
}

/** Counts the frames that the page's scripts ask for during five of the browser's. */
export async function framesAsked(page: Page): Promise<number> {
  await settle(page);
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count++;
      return request(callback);
    };
    for (let i = 0; i < 5; i++) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });
}

/** Waits until the page takes no frames, and fails if it keeps taking them. */
export async function untilIdle(page: Page): Promise<void> {
  for (let i = 0; i < 100; i++) if ((await framesAsked(page)) === 0) return;
  throw new Error("the page keeps taking frames");
}

/** Returns the red, green, blue and alpha of each pixel that shows in a part of the viewport. */
export async function pixelsIn(
  page: Page,
  clip: { x: number; y: number; width: number; height: number },
): Promise<number[]> {
  await settle(page);
  const png = await page.screenshot({ clip, scale: "css" });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext(
        "2d",
      ) as OffscreenCanvasRenderingContext2D;
      context.drawImage(image, 0, 0);
      return [...context.getImageData(0, 0, image.width, image.height).data];
    },
    [...png],
  );
}

/** Returns the colour that shows at a point of the viewport, as "red,green,blue". */
export async function colorAt(page: Page, x: number, y: number): Promise<string> {
  return (await pixelsIn(page, { x, y, width: 1, height: 1 })).slice(0, 3).join();
}
