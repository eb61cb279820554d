// usage: stack.cjs MIB SCRIPT [ARGUMENT...]
// Runs a script in a worker with a large stack, where the system gives the main thread none.
"use strict";

const fs = require("fs");
const { Worker, isMainThread, workerData } = require("worker_threads");

if (isMainThread) {
  const [mib, script, ...argv] = process.argv.slice(2);
  new Worker(__filename, { workerData: script, argv, resourceLimits: { stackSizeMb: Number(mib) } })
    .on("error", (error) => console.error(error))
    .on("exit", (status) => (process.exitCode = status));
} else {
  // A worker's own streams go through the main thread, and lose what is pending at `process.exit`.
  Object.defineProperty(process, "stdin", { value: fs.createReadStream("", { fd: 0, autoClose: false }) });
  for (const [stream, descriptor] of /** @type {const} */ ([
    [process.stdout, 1],
    [process.stderr, 2],
  ])) {
    /** @type {(text: string, ...rest: unknown[]) => boolean} */
    const write = (text, ...rest) => {
      fs.writeSync(descriptor, text);
      rest.forEach((done) => typeof done === "function" && done());
      return true;
    };
    Object.assign(stream, { write, fd: descriptor });
  }
  // Unlike `require`, this takes a module too, and makes a script `require.main`.
  process.argv[1] = workerData;
  require("module").runMain(workerData);
}
