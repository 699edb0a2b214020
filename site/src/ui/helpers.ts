export function range(length: number, start = 0): number[] {
  return Array.from({ length }, (_, index) => start + index);
}

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** A field that the page itself wrote as a number. A link can hold anything, hence the fallback. */
export function whole(field: string | undefined, { min, max } = { min: 0, max: 1e9 }): number {
  return clamp(Math.trunc(Number(field)) || 0, min, max);
}

export function replaceAt(text: string, index: number, character: string): string {
  return text.slice(0, index) + character + text.slice(index + 1);
}

/** The item after `current`, going round. */
export function cycle<T>(items: ArrayLike<T> & { indexOf(item: T): number }, current: T): T {
  return items[(items.indexOf(current) + 1) % items.length] as T;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A field that holds what `randomSeed` gave. */
export function seedIn(field: string): number {
  return whole(field, { min: 0, max: 2 ** 32 - 1 });
}

export function isRunShortcut(event: KeyboardEvent): boolean {
  return event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing;
}

export function megabytes(bytes: number): number {
  return Math.round(bytes / 1e6);
}
