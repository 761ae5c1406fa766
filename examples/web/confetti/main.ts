import { overlay } from "motefx/canvas";

const particles = await overlay();
const button = document.querySelector("button") as HTMLButtonElement;
button.addEventListener("click", () => particles.play("confetti", button));
