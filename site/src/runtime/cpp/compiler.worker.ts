// The worker that holds Clang. It never runs a visitor's code, so one serves every check.
import type { Tree } from "@yowasp/clang";
import { unzipSync } from "fflate";
import type { Bytes } from "../protocol";
import { serve } from "../workers/serve";
import flags from "./flags.json";
import { type CompilerCalls, MEGABYTE } from "./protocol";

let clang: typeof import("@yowasp/clang");

function treeOf(files: Record<string, Uint8Array>): Tree {
  const tree: Tree = {};
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = tree;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? ""] = data;
  }
  return tree;
}

serve({
  async load(core, system) {
    const files = unzipSync(system);
    const modules: Record<string, WebAssembly.Module> = { "llvm.core.wasm": core };
    for (const [name, data] of Object.entries(files)) {
      if (name.endsWith(".wasm")) modules[name] = await WebAssembly.compile(data as Bytes);
    }
    // The package reads this as it is imported: see scripts/patches.mjs.
    const usr = treeOf(files);
    Object.assign(globalThis, {
      llvmFiles: { modules: () => modules, filesystem: () => ({ usr }) },
    });
    clang = await import("@yowasp/clang");
    await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  },

  async compile(order) {
    const { language, standard } = order;
    const name = `solution.${language}`;
    const isCpp = language !== "c";
    // Only for a source that asks for all the headers, or a missing #include would go unnoticed.
    const precompiled = standard === flags.precompiledStandard && order.wants_every_header;
    const words = [
      `-std=${standard}`,
      ...flags.any,
      ...(precompiled ? ["-include-pch", "/usr/include/stdc++.pch"] : isCpp ? flags.cpp : []),
      ...order.flags,
      name,
      ...flags.link,
      // As on a judge, the stack may use all of the memory.
      `-Wl,-z,stack-size=${order.megabytes * MEGABYTE}`,
    ];
    let messages = "";
    const decoder = new TextDecoder();
    const note = (bytes: Uint8Array | null) => {
      if (bytes && messages.length < order.most_messages)
        messages += decoder.decode(bytes, { stream: true });
    };
    const options = { decodeASCII: false, stdout: note, stderr: note, fetchProgress() {} };
    try {
      const files = await clang.commands[isCpp ? "clang++" : "clang"](
        words,
        { ...order.files },
        options,
      );
      return (files?.["a.out"] as Bytes | undefined)?.slice() ?? messages;
    } catch (error) {
      if (error instanceof clang.Exit) return messages;
      throw error;
    }
  },
} satisfies CompilerCalls);
