// The backdrop, from -reach to reach.

export function drawSky(context: CanvasRenderingContext2D, reach: number): void {
  const dusk = context.createLinearGradient(0, -620, 0, -100);
  dusk.addColorStop(0, "#070a1a");
  dusk.addColorStop(1, "#262850");
  context.fillStyle = dusk;
  context.fillRect(-reach, -620, 2 * reach, 720);
}

export function drawHills(context: CanvasRenderingContext2D, reach: number): void {
  for (const [i, color] of ["#191c3a", "#111429", "#0a0c19"].entries()) {
    context.fillStyle = color;
    context.beginPath();
    context.moveTo(reach, 100);
    context.lineTo(-reach, 100);
    for (let x = -reach; x < reach + 16; x += 16) {
      context.lineTo(x, 60 * i - 170 + (3 - i) * (11 * Math.sin(x / 170 + 2 * i) + 4 * Math.sin(x / 53 + i)));
    }
    context.fill();
  }
}

export function drawLogs(context: CanvasRenderingContext2D): void {
  context.lineCap = "round";
  context.lineWidth = 17;
  for (const side of [-1, 1]) {
    context.strokeStyle = side < 0 ? "#3a1d10" : "#542a14";
    context.beginPath();
    context.moveTo(-38 * side, 14);
    context.lineTo(50 * side, 34);
    context.stroke();
  }
}
