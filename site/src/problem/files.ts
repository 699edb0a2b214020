// A problem's test files, as Python takes them: all its drops together.
import { useEffect, useState } from "preact/hooks";
import type { GivenTests } from "../api/jobs";
import type { Dropped } from "../api/problem";
import type { Trouble } from "../runtime/protocol";
import { demand } from "../runtime/solver/solver";
import { troubleOf } from "../runtime/troubles";
import { dropsOf, filesOf, merged, release, testFiles, withDrops } from "../state/drops";
import { type Drop, described } from "../state/files";
import type { Fields } from "../state/link";
import type { Opened } from "./opened";
import { problemFrom } from "./problem";

const NO_FILES: Dropped[] = [];

const known = new Map<string, Dropped[]>([["", NO_FILES]]);

/** The same array for as long as the drops are the same. There is none until they are read. */
export function useFiles(own: Opened): { files?: Dropped[]; trouble?: Trouble } {
  const { drops = "" } = own.held();
  const [read, setRead] = useState<{ drops: string; trouble?: Trouble }>();
  useEffect(() => {
    // Another component may have read them since this one was drawn.
    if (known.has(drops)) return setRead({ drops });
    filesOf({ drops }).then(
      (files) => {
        if (!known.has(drops)) known.set(drops, files);
        setRead({ drops });
      },
      (error) => setRead({ drops, trouble: troubleOf(error) }),
    );
  }, [drops]);
  return { files: known.get(drops), trouble: read?.drops === drops ? read.trouble : undefined };
}

/** The disk has no room back while a Blob is still referred to. */
export function forget(drops: Drop[]): void {
  for (const key of known.keys()) if (drops.some(({ id }) => key.includes(id))) known.delete(key);
  void release(drops.map(({ id }) => id));
}

export function testsIn(own: Opened, files: Dropped[]): Promise<GivenTests> {
  return demand("jobs.tests", { fields: problemFrom(own.held()), files });
}

/** The settings that these drops state, if they can be read. */
function statedBy(own: Opened, drops: Drop[]): Promise<Fields> {
  return filesOf(withDrops(drops))
    .then(async (files) => (files.length ? (await testsIn(own, files)).fields : {}))
    .catch(() => ({}));
}

/** The files' news is copied. A setting that they no longer state goes, unless it was edited. */
function settingsFor(held: Fields, before: Fields, after: Fields): Fields {
  const gone = Object.keys(before).filter((name) => !after[name] && held[name] === before[name]);
  const news = Object.entries(after).filter(([name, text]) => text !== before[name]);
  return Object.fromEntries([...gone.map((name) => [name, ""]), ...news]);
}

/** Add to the problem's files, or take the place of them all. If Python refuses, nothing changes. */
export async function addFiles(own: Opened, files: Dropped[], replaces: boolean): Promise<void> {
  const old = dropsOf(own.held());
  const staying = replaces ? [] : await filesOf(own.held());
  const given = await testsIn(own, merged([...staying, ...files]));
  const before = await statedBy(own, old);
  const drop = described(files);
  await testFiles.store(drop.id, files);

  const held = own.held();
  const name = held.name?.trim() ? {} : ({ name: given.name } as Fields);
  const drops = withDrops([...(replaces ? [] : dropsOf(held)), drop]);
  own.edit({ ...name, ...settingsFor(held, before, given.fields), ...drops }, "wholesale");
  if (replaces) forget(old);
}

export async function removeDrop(own: Opened, drop: Drop): Promise<void> {
  const others = () => dropsOf(own.held()).filter(({ id }) => id !== drop.id);
  const before = await statedBy(own, dropsOf(own.held()));
  const after = await statedBy(own, others());
  own.edit({ ...settingsFor(own.held(), before, after), ...withDrops(others()) }, "wholesale");
  forget([drop]);
}
