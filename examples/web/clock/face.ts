import type { Target } from "motefx";

/** The ten digits side by side, 5 cells by 7, with a gap after each. */
const font = [
  " ###    #    ###  ####     #  #####  ###  #####  ###   ###  ",
  "#   #  ##   #   #     #   ##  #     #         # #   # #   # ",
  "#   #   #       #     #  # #  ####  #        #  #   # #   # ",
  "#   #   #      #   ###  #  #      # ####    #    ###   #### ",
  "#   #   #     #       # #####     # #   #   #   #   #     # ",
  "#   #   #    #        #    #  #   # #   #   #   #   #     # ",
  " ###   ###  ##### ####     #   ###   ###    #    ###   ###  ",
];

/** The middle of each of the six digits, in pixels from the face's. */
const places = [-336, -228, -54, 54, 228, 336];
const [cellWidth, cellHeight] = [16, 20];

/** The targets that show a time, n by n to a cell. Each is in its digit's group, so only that numeral can fill it. */
export function face(time: Date, n: number): Target[] {
  const digits = [time.getHours(), time.getMinutes(), time.getSeconds()].flatMap((v) => [Math.floor(v / 10), v % 10]);
  const targets: Target[] = [];
  for (const [place, group] of digits.entries()) {
    for (let row = 0; row < 7 * n; row++) {
      for (let column = 0; column < 5 * n; column++) {
        if (font[Math.floor(row / n)][6 * group + Math.floor(column / n)] !== "#") continue;
        const [x, y] = [(column + 0.5) / n - 2.5, (row + 0.5) / n - 3.5];
        targets.push({ x: places[place] + x * cellWidth, y: y * cellHeight, group });
      }
    }
  }
  return targets;
}
