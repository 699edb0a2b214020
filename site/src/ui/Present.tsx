// Presenting: what a view marks as `staged` fills the screen, and a clicker steps through it.
import { useLayoutEffect } from "preact/hooks";
import { Observable, useObserved } from "../runtime/observable";
import { Button } from "./controls";
import { t } from "./figure/words";

export const presenting = new Observable(false);

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];

export interface Clicks {
  back?: (() => unknown) | false;
  forward?: (() => unknown) | false;
}

/** A control that was clicked must not keep the clicker's keys for itself. */
function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Puts the page on the stage, and returns what takes it off. */
function takeStage(): () => void {
  const root = document.documentElement;
  const over = new AbortController();
  const { signal } = over;
  const leave = () => presenting.set(false);
  root.dataset.stage = "present";
  releaseFocus();
  // Where the whole screen is not to be had, as on an iPhone, the whole window will do.
  root.requestFullscreen?.().catch(() => {});
  addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && leave(), { signal });
  addEventListener("pointerup", () => setTimeout(releaseFocus), { signal });
  return () => {
    over.abort();
    delete root.dataset.stage;
    if (document.fullscreenElement) void document.exitFullscreen();
    document.querySelector<HTMLElement>("[data-testid=present]")?.focus({ preventScroll: true });
  };
}

/** While presenting, a clicker's keys do these. A control reached by Tab keeps its own keys. */
export function useClicker({ back, forward }: Clicks): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const action = FORWARD.includes(key) ? forward : BACK.includes(key) && back;
      const keeper = key === " " ? "button, input, .live" : "input[type=range], .live";
      const kept = !key.startsWith("Page") && target instanceof Element && target.matches(keeper);
      if (!presenting.value || !action || kept || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
}

export function PresentButton(clicks: Clicks) {
  const on = useObserved(presenting);
  useClicker(clicks);
  useLayoutEffect(() => (on ? takeStage() : undefined), [on]);
  useLayoutEffect(() => () => presenting.set(false), []);
  return (
    <Button
      icon={on ? "cross" : "present"}
      label={on ? t.leave : t.present}
      testId="present"
      onClick={() => presenting.set(!on)}
    >
      {!on && <span class="roomy">{t.present}</span>}
    </Button>
  );
}
