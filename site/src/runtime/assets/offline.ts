// Registers the service worker, and hears from it when a newer release is in place.
import { build } from "../build";
import { Observable } from "../observable";

export const outdated = new Observable(false);

export async function keepForOffline(): Promise<void> {
  if (build.embedded) return;
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data }) => outdated.set(data !== build.version);
    const registration = await serviceWorker.register("service-worker.js");
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    // Plain HTTP, blocked storage or a wrong MIME type. The page works all the same while online.
  }
}
