// The page's one live region, and the short notices that it also shows.
import { useEffect } from "preact/hooks";
import { Observable } from "../runtime/observable";

export const announcement = new Observable({ text: "", visible: false });
let timer: number | undefined;

export function notify(text: string): void {
  announcement.set({ text, visible: true });
  clearTimeout(timer);
  timer = setTimeout(() => announcement.set({ text: "", visible: false }), 1500 + 60 * text.length);
}

/** Tell a screen reader `text` whenever it changes. */
export function useAnnouncement(text: string | false | undefined): void {
  useEffect(() => {
    if (text) announcement.set({ text: text.slice(0, 400), visible: false });
  }, [text]);
}
