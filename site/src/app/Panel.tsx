// A card that a button opens above the view. It takes the focus, and Esc closes it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls";
import { t } from "./words";

/** `onClose`, after handing the focus back to the button with this test id. */
export function closing(opener: string, onClose: () => void): () => void {
  return () => {
    document.querySelector<HTMLElement>(`[data-testid=${opener}]`)?.focus();
    onClose();
  };
}

export function Panel(props: { title: string; onClose(): void; children: ComponentChildren }) {
  const { title, onClose, children } = props;
  const panel = useRef<HTMLElement>(null);
  // A frame later, the visitor may already be typing in one of its fields.
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <section
      ref={panel}
      class="card panel"
      tabIndex={-1}
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div class="row spread">
        <h2>{title}</h2>
        <Button icon="cross" label={t.close} onClick={onClose} />
      </div>
      {children}
    </section>
  );
}
