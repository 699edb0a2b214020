import { demand } from "../../runtime/solver/solver";
import { readText } from "../../ui/files";

/** A file's text, and the language to pin if its name says other than its text. */
export async function readSource(files: File[]): Promise<{ code: string; language: string }> {
  const code = await readText(files);
  const { language, named } = await demand("jobs.check.recognise", {
    source: code,
    name: files[0]?.name,
  });
  return { code, language: named && named !== language ? named : "" };
}
