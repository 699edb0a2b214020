// Files on their way to Python. It says which it wants, so that no executable is ever read.
import type { Dropped } from "../../api/grade";
import { demand } from "../../runtime/solver";
import { inBase64, pathOf } from "../../ui/files";

export async function handedIn(given: File[], tests: boolean): Promise<Dropped[]> {
  const files = given.map((file) => ({ path: pathOf(file), size: file.size, data: "" }));
  const { wanted } = await demand("grade.wanted", { files, tests });
  const read = async (file: Dropped, index: number) =>
    wanted[index] ? { ...file, data: await inBase64(given[index] as File) } : file;
  return Promise.all(files.map(read));
}
