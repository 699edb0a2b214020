// One run's streams and files, in memory.
import type { Execute, Executed } from "../../api/hosts";
import type { Bytes } from "../protocol";

export class File {
  size: number;
  isWritten = false;

  /** `room` may be an order's, so it is copied before it is first written to. */
  constructor(private room: Uint8Array = new Uint8Array()) {
    this.size = room.length;
  }

  read(at: number, most: number): Uint8Array {
    return this.room.subarray(at, Math.min(at + most, this.size));
  }

  write(at: number, bytes: Uint8Array): void {
    const size = Math.max(this.size, at + bytes.length);
    if (size > this.room.length || !this.isWritten) {
      const kept = this.read(0, this.size);
      this.room = new Uint8Array(2 * size);
      this.room.set(kept);
    }
    this.room.set(bytes, at);
    [this.size, this.isWritten] = [size, true];
  }

  empty(): void {
    [this.room, this.size, this.isWritten] = [new Uint8Array(), 0, true];
  }

  contents(): Bytes {
    return this.room.slice(0, this.size);
  }
}

export class Files {
  readonly input: File;
  readonly output = new File();
  readonly errors = new File();
  readonly named: Map<string, File>;

  constructor(order: Execute) {
    this.input = new File(order.input);
    const words = ["solution", ...order.arguments].map((word) => `${word}\0`);
    this.named = new Map([
      ...Object.entries(order.files).map(([name, data]) => [name, new File(data)] as const),
      ["/dev/stdin", this.input],
      ["/dev/stdout", this.output],
      ["/dev/stderr", this.errors],
      ["/dev/null", new File()],
      ["/dev/urandom", new File(crypto.getRandomValues(new Uint8Array(256)))],
      ["/proc/self/cmdline", new File(new TextEncoder().encode(words.join("")))],
    ]);
  }

  written(): Pick<Executed, "output" | "errors" | "files"> {
    const own = [...this.named].filter(([name, file]) => file.isWritten && !name.includes("/"));
    return {
      output: this.output.contents(),
      errors: new TextDecoder().decode(this.errors.contents()),
      files: Object.fromEntries(own.map(([name, file]) => [name, file.contents()])),
    };
  }
}
