// Loaded before a solution that has a call of `puzzleJudgeAt` before each statement. It writes to
// judge-seen what the solution does, as watch.py does.
"use strict";

const fs = require("fs");

const MOST_EVENTS = 150000;
const RECENT_TABLES = 16;
const SAMPLE_MILLISECONDS = 4;

const side = Number(fs.readFileSync("judge-watch", "ascii"));
const out = fs.openSync("judge-seen", "a");
/** @type {Map<unknown[][], { number: number, cells: string }>} */
const tables = new Map();
/** @type {Set<unknown[][]>} */
const recent = new Set();
const linesSinceChange = new Set();
let [previousLine, events, lastSample] = [0, 0, performance.now()];

/** @param {string} line */
function emit(line) {
  fs.writeSync(out, `${line}\n`);
  if (++events === MOST_EVENTS) process.exit(1);
}

/** @param {unknown[][]} table */
function lookAt(table) {
  const rows = table.slice(0, side).map((row) => (Array.isArray(row) ? Array.from(row.slice(0, side)) : []));
  const cells = rows.flatMap((row) => row.map((cell) => String(cell ?? 0).trim() || "_")).join(" ");
  const { number, cells: last } = tables.get(table) ?? { number: tables.size };
  if (cells === last) return;
  tables.set(table, { number, cells });
  linesSinceChange.clear();
  emit(`T ${number} ${previousLine} ${rows.length} ${rows[0]?.length} ${cells}`);
}

/** @type {(line: number, ...arrays: unknown[]) => void} */
function watch(line, ...arrays) {
  for (const array of arrays) {
    if (!Array.isArray(array) || !Array.isArray(array[0]) || typeof array[0][0] === "object") continue;
    recent.delete(array);
    recent.add(array);
    if (recent.size > RECENT_TABLES) recent.delete([...recent][0]);
  }
  recent.forEach(lookAt);
  if (!linesSinceChange.has(line)) emit(`L ${line}`);
  linesSinceChange.add(line);
  previousLine = line;
}

/** No timer can interrupt a script, so the samples that fell due during a line are written after it. */
const sample = (/** @type {number} */ line) => {
  for (const now = performance.now(); lastSample < now; lastSample += SAMPLE_MILLISECONDS) emit(`L ${previousLine}`);
  previousLine = line;
};

Object.assign(globalThis, { puzzleJudgeAt: side ? watch : sample });
process.on("exit", () => {
  if (!side || events >= MOST_EVENTS) return;
  watch(0);
  emit("END");
});
