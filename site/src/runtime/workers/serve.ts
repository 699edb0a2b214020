// The worker's side of `Remote`.

// Kept from the start, since a visitor's code can reach this scope's globals.
const reply = postMessage.bind(self) as (message: unknown) => void;

export function serve(calls: object): void {
  addEventListener("message", async ({ data: { name, args } }) => {
    try {
      reply({ value: await Reflect.apply(Reflect.get(calls, name), calls, args) });
    } catch (error) {
      reply({ error: String((error as Error)?.message ?? error) });
    }
  });
}

/** Tell the page something in the middle of a call, which may never end. */
export function tell(notice: string | object): void {
  reply({ notice });
}
