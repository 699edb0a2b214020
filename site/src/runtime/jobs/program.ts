// What the page's workers make of an order. hosts/page/orders.py says what each field means.
import type { Execute, Executed, Made } from "../../api/hosts";

/** A program that has been built. Its workers end when the signal that it was made under aborts. */
export interface Program {
  /** In turn, up to the first that ends badly. */
  runEach(orders: Execute[]): Promise<Executed[]>;
}

export const endedBadly = ({ ending, status }: Executed) => ending !== "exit" || status !== 0;

export interface Building {
  made: Made;
  program?: Program;
}

export const made = (ending: Made["ending"], messages = ""): Made => ({
  ending,
  messages,
  line: 0,
});

/** A run of which nothing is known but how it ended. */
export const ended = (ending: Executed["ending"], detail = ""): Executed => ({
  ending,
  status: 0,
  detail,
  line: 0,
  output: new Uint8Array(),
  errors: "",
  files: {},
  milliseconds: 0,
  megabytes: 0,
  share: 0,
});
