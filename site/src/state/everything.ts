// All of a visitor's work as one file, format 1:
//
//   gridcount everything 1 LENGTH    a line
//   the index                        LENGTH bytes of JSON
//   the tests' files                 end to end, in the order of the index
//
// The files are never held in memory all at once, as they would be to make a zip.
import type { Dropped } from "../api/problem";
import { Failure } from "../runtime/troubles";
import { dropsOf, testFiles } from "./drops";
import type { Fields } from "./link";
import { readProblems } from "./opening";
import { type PuzzlePage, TABS, type TabPage, tabOf } from "./pages";
import { addProblem, isKnown, listProblems, twinOf } from "./problems";
import { keysUnder, load, save } from "./storage";
import { adopt, arrive, fieldsAt } from "./work";

interface Index {
  problems: { id: string; fields: Fields }[];
  drops: { id: string; files: { path: string; size: number }[] }[];
  /** The puzzles' saved work and all earlier work, by their keys in localStorage. */
  storage: Fields;
}

const TITLE = "gridcount everything";
const VERSION = 1;

const failure = (code: string, en: string, zh: string) =>
  new Failure({ code, message: { en, zh } });
const notOurs = () =>
  failure(
    "not_everything",
    "This is not a file from Export everything, or it is cut short. Nothing was imported.",
    "这不是“导出全部”生成的文件，或者文件不完整。没有导入任何内容。",
  );
const tooNew = () =>
  failure(
    "newer_everything",
    "This file was made by a newer gridcount. Import it in an up-to-date copy.",
    "这个文件是新版 gridcount 导出的，请用最新版导入。",
  );
const noRoom = () =>
  failure(
    "no_room",
    "The problems were imported, but there is no room for some work on the puzzles. Delete something from Earlier work, and import again.",
    "自定义题目已导入，但空间不够，内置题目的部分内容没能导入。请先删掉几条“历史记录”，再导入一次。",
  );

function readOwn(pages: PuzzlePage[]): Promise<void> {
  const own = pages.find(({ example }) => example) as PuzzlePage;
  return readProblems((own.tabs[tabOf(own)] as TabPage).defaults);
}

function isCarried(key: string, pages: PuzzlePage[]): boolean {
  const owners = ["earlier", ...pages.filter(({ example }) => !example).map(({ id }) => id)];
  return owners.some((owner) => key.startsWith(`${owner}.`));
}

export async function exportEverything(pages: PuzzlePage[]): Promise<Blob> {
  await readOwn(pages);
  const problems = listProblems().map(({ id, fields }) => ({ id, fields }));
  const keys = keysUnder("").filter((key) => isCarried(key, pages));
  const storage = Object.fromEntries(keys.map((key) => [key, load(key) ?? ""]));
  const index: Index = { problems, drops: [], storage };
  const contents: Blob[] = [];
  for (const id of new Set(problems.flatMap(({ fields }) => dropsOf(fields).map((d) => d.id)))) {
    const files = await testFiles.read(id);
    if (!files) continue;
    index.drops.push({ id, files: files.map(({ path, data }) => ({ path, size: data.size })) });
    contents.push(...files.map(({ data }) => data));
  }
  const json = new Blob([JSON.stringify(index)]);
  return new Blob([`${TITLE} ${VERSION} ${json.size}\n`, json, ...contents]);
}

/** Adds what is in the file, and loses nothing that is here. Gives the number of new problems. */
export async function importEverything(file: Blob, pages: PuzzlePage[]): Promise<number> {
  const { problems, drops, storage } = await opened(file);
  await readOwn(pages);
  for (const [id, files] of drops)
    if (!(await testFiles.read(id))) await testFiles.store(id, files);
  const news = problems.filter(({ fields }) => !twinOf(fields)).reverse();
  for (const { id, fields } of news) addProblem(fields, isKnown(id) ? undefined : id);

  const puzzles = pages.filter(({ example }) => !example);
  const isAdopted = puzzles.map((puzzle) => adoptWork(puzzle, storage));
  const isNew = ([key]: [string, string]) => isCarried(key, pages) && load(key) === undefined;
  if (isAdopted.includes(false)) throw noRoom();
  save(Object.fromEntries(Object.entries(storage).filter(isNew)));
  return news.length;
}

/** As with Keep this, the work that it replaces goes to the list of earlier work. */
function adoptWork(puzzle: PuzzlePage, storage: Fields): boolean {
  const given = (name: string) => storage[`${puzzle.id}.${name}`];
  const places = TABS.flatMap((tab) => {
    const page = puzzle.tabs[tab];
    const isGiven = page && Object.keys(page.defaults).some((name) => given(name) !== undefined);
    return isGiven ? [{ puzzle, tab, page }] : [];
  });
  for (const place of places) arrive(place);
  const present = places.flatMap((place) => Object.entries(fieldsAt(place)));
  return adopt(
    places,
    Object.fromEntries(present.map(([name, old]) => [name, given(name) ?? old])),
  );
}

async function opened(file: Blob) {
  const head = await file.slice(0, 64).text();
  const [line, version, length] = new RegExp(`^${TITLE} (\\d+) (\\d+)\n`).exec(head) ?? [];
  if (!line) throw notOurs();
  if (Number(version) > VERSION) throw tooNew();
  let at = line.length;
  const next = (size: number) => {
    at += size;
    return file.slice(at - size, at);
  };
  try {
    const { problems, drops, storage }: Index = JSON.parse(await next(Number(length)).text());
    const files = drops.map(({ id, files }): [string, Dropped[]] => [
      id,
      files.map(({ path, size }) => ({ path, data: next(size) })),
    ]);
    const texts = [storage, ...problems.flatMap(({ id, fields }) => [{ id }, fields])];
    const isText = texts.flatMap(Object.values).every((text) => typeof text === "string");
    if (isText && at === file.size) return { problems, drops: files, storage };
  } catch {
    // It has another shape.
  }
  throw notOurs();
}
