// Loaded before a Node solution, to make any machine look like Baekjoon's.
"use strict";

const fs = require("fs");
const os = require("os");
const { readFileSync, existsSync } = fs;

/**
 * The input, in place of "/dev/stdin", which Windows lacks, or of the author's own test file.
 * @param {unknown} path
 */
const orInput = (path) =>
  typeof path === "string" && (/(^\/?dev\/stdin|(^|[\\/])input\.txt)$/.test(path) || !existsSync(path))
    ? "input.txt"
    : path;

for (const [owner, names] of /** @type {const} */ ([
  [fs, ["readFileSync", "readFile", "createReadStream"]],
  [fs.promises, ["readFile"]],
])) {
  for (const name of names) {
    const read = Reflect.get(owner, name);
    /** @type {(path: unknown, ...rest: unknown[]) => unknown} */
    const readInput = (path, ...rest) => read(orInput(path), ...rest);
    // This keeps `util.promisify` and the like working.
    Reflect.set(owner, name, Object.assign(readInput, read));
  }
}

// Solutions choose their file and their line break by the platform. Node's own modules, whose
// frames are named "node:", must still be told the truth.
const { platform } = process;
if (platform !== "linux") {
  Object.defineProperty(process, "platform", {
    get: () => (/[ (]node:/.test(new Error().stack?.split("\n")[2] ?? "") ? platform : "linux"),
  });
  Object.defineProperties(os, {
    EOL: { value: "\n" },
    platform: { value: () => "linux" },
    type: { value: () => "Linux" },
  });
}

Object.assign(globalThis, {
  /**
   * Calls a function-style solution, and writes the result where prints cannot spoil it.
   * @param {(board: number[][]) => unknown} solution
   */
  puzzleJudgeCall(solution) {
    fs.writeFileSync("judge-result", `${solution(JSON.parse(readFileSync("input.txt", "ascii")))}\n`);
  },
});
