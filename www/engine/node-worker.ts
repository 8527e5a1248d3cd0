// The worker entry on Node.

import { MessageChannel, Worker } from "node:worker_threads";
import { connectWith } from "./connection.js";
import { threadSource } from "./generated/thread-source.js";
import "./node.js";

connectWith(async (module) => {
  const { port1, port2 } = new MessageChannel();
  const greet = 'thread.start(require("node:worker_threads").workerData)';
  const workerData = { module, port: port2 };
  new Worker(threadSource + greet, { eval: true, execArgv: [], workerData, transferList: [port2] }).unref();
  return { port: port1 as unknown as MessagePort, setBusy: (busy) => (busy ? port1.ref() : port1.unref()) };
});

export * from "./worker.js";
export { default } from "./worker.js";
