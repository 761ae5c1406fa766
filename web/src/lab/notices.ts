import { h, iconButton, messageOf } from "./dom.ts";

export const notices: HTMLElement = h("div", { className: "notices", role: "log", ariaLabel: "Messages" });

function withdraw(message: string): void {
  for (const old of [...notices.children]) if (old.querySelector("p")?.textContent === message) old.remove();
}

/** Shows a message. A plain one leaves by itself, and one with details or a fault stays until it is dismissed. */
export function notify(message: string, details: string[] = [], tone: "plain" | "fault" = "plain"): HTMLElement {
  const notice = h(
    "div",
    `notice ${tone}`,
    h("div", {}, h("p", {}, message), details.length > 0 && h("ul", {}, ...details.map((line) => h("li", {}, line)))),
    iconButton("close", "Dismiss", () => notice.remove()),
  );
  withdraw(message);
  notices.append(notice);
  if (tone === "plain" && details.length === 0) setTimeout(() => notice.remove(), 8000);
  return notice;
}

/** Runs something that the user asked for, and tells them if it fails. Success takes back all earlier failures. */
export async function attempt(what: string, work: () => Promise<unknown>): Promise<void> {
  const earlier = notices.querySelectorAll(".failure");
  try {
    await work();
    for (const notice of earlier) notice.remove();
  } catch (error) {
    notify(`Could not ${what}.`, messageOf(error).split("\n"), "fault").classList.add("failure");
  }
}
