// usage: serve.cjs [function]
// Runs each script that is named on standard input as if in a process of its own, and says if it failed.
"use strict";

const { EventEmitter } = require("events");
const fs = require("fs");
const { format } = require("util");
const vm = require("vm");

const isFunction = process.argv.includes("function");
const builtIns = new Set(Reflect.ownKeys(globalThis));
/** Thrown by `process.exit(0)`. */
const EXIT = Symbol("exit");
let hasFailed = false;
/**
 * A script that is run on many inputs is compiled once, and so keeps its optimised code.
 * @type {{ path: string, script: Function } | undefined}
 */
let last;

/** @param {unknown} error */
function caught(error) {
  hasFailed ||= error !== EXIT;
}

/** @param {string} path */
async function run(path) {
  const input = fs.readFileSync("input.txt");
  const lines = input.toString().split("\n").slice(0, -1);
  let output = "";
  /** @param {unknown} text */
  const write = (text) => {
    // As in Node itself, where to write a number is an error.
    if (typeof text !== "string" && !ArrayBuffer.isView(text)) throw new TypeError("not a string");
    output += text;
  };
  const nothing = () => {};

  // One object stands for both the stream and a reader of its lines.
  let isClosed = false;
  const stdin = Object.assign(new EventEmitter(), {
    setEncoding: nothing,
    resume: nothing,
    close() {
      const wasClosed = isClosed;
      isClosed = true;
      return wasClosed || stdin.emit("close");
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  });
  /** @type {(file: string | number, encoding?: unknown) => string | Buffer} */
  const readFileSync = (_file, encoding) => (encoding ? input.toString() : input);
  const standIns = { fs: { ...fs, readFileSync }, readline: { createInterface: () => stdin } };
  const module = { exports: {} };
  /** @param {string} name */
  const load = (name) => Reflect.get(standIns, name.replace("node:", "")) ?? require(name);
  const scope = {
    module,
    exports: module.exports,
    __dirname: ".",
    require: Object.assign(load, { main: module }),
    console: { ...console, log: (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`) },
    process: {
      stdin,
      stdout: { write },
      platform: "linux",
      env: process.env,
      argv: [],
      exit(/** @type {number | undefined} */ status) {
        throw status ? new Error(`status ${status}`) : EXIT;
      },
    },
  };

  const settle = () => new Promise((resolve) => setImmediate(resolve));
  try {
    if (last?.path !== path) {
      // In a function of its own, the script may declare the same names as `scope`.
      const code = `return (() => {${fs.readFileSync(path, "utf8")}\n;${isFunction ? "return solution" : ""}})()`;
      last = { path, script: vm.compileFunction(code, Object.keys(scope)) };
    }
    const solution = last.script(...Object.values(scope));
    if (isFunction) fs.writeFileSync("judge-result", `${solution(JSON.parse(input.toString()))}\n`);
    await settle();
    stdin.emit("data", input.toString());
    lines.forEach((line) => stdin.emit("line", line));
    stdin.emit("end");
    stdin.close();
    await settle();
  } catch (error) {
    caught(error);
  }
  fs.writeFileSync("judge-stdout", output);
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!builtIns.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

async function serve() {
  process.on("unhandledRejection", caught).on("uncaughtException", caught);
  fs.writeSync(1, "ready\n");
  for await (const path of require("readline").createInterface({ input: process.stdin })) {
    hasFailed = false;
    await run(path);
    fs.writeSync(1, hasFailed ? "1\n" : "0\n");
  }
}

serve();
