// Chosen files reach Python unread, for its worker to read a piece at a time. WebKit lets only a
// worker with an origin do that, and on file:// none has one, so there the page reads them whole.
import { isHosted, isWebKit } from "../build";
import type { Attached } from "../protocol";

/** The solver runs no visitor's code, so it is the one worker that may share the page's origin. */
export const needsOrigin = isWebKit && isHosted;

/** The same, in a form that the worker can read. */
export async function legible(given: Attached[]): Promise<Attached[]> {
  if (!isWebKit || isHosted) return given;
  const copies: Attached[] = [];
  // One that fails here fails there too, and Python then names it, if it is wanted at all.
  for (const each of given)
    copies.push(each instanceof Blob ? await each.arrayBuffer().catch(() => each) : each);
  return copies;
}
