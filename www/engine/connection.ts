// The near side of the worker entry: one thread, shared by every caller.

import { refuse, SudokuError } from "./errors.js";
import { threadSource } from "./generated/thread-source.js";
import { compiledModule } from "./module.js";
import { type Name, type Reply, type Request, serve } from "./serve.js";

export interface Control<Progress = never> {
  /** Rejects the promise with the signal's reason, and drops the work that has not begun. */
  signal?: AbortSignal | undefined;
  /** Called many times a second during long work. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface Connection {
  port: MessagePort;
  /** Whether answers are awaited, and so whether the process must stay alive. */
  setBusy?: (busy: boolean) => void;
}

type Connect = (module: WebAssembly.Module) => Promise<Connection>;

/** A blob worker also starts when this script came from another origin, or from disk. */
const connectInBrowser: Connect = async (module) => {
  const greet = "onmessage=({data})=>postMessage(thread.start(data));onmessageerror=()=>{throw 0}";
  const address = URL.createObjectURL(new Blob([threadSource, greet], { type: "text/javascript" }));
  try {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(address);
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(event);
      };
      worker.postMessage({ module, port: port2 }, [port2]);
    });
    return { port: port1 };
  } catch {
    // A content security policy may forbid workers. The slices are short enough for this thread.
    const { port1, port2 } = new MessageChannel();
    serve(port2);
    return { port: port1 };
  } finally {
    URL.revokeObjectURL(address);
  }
};

let connect: Connect = connectInBrowser;
let connecting: Promise<Connection> | undefined;
let connected: Connection | undefined;
let lastId = 0;
const listeners = new Map<number, (reply: Reply) => void>();

export function connectWith(other: Connect): void {
  connect = other;
}

export async function connection(): Promise<Connection> {
  const module = await compiledModule();
  connecting ??= connect(module).then((opened) => {
    opened.port.onmessage = ({ data }: MessageEvent<Reply>) => listeners.get(data.id)?.(data);
    opened.setBusy?.(false);
    connected = opened;
    return opened;
  });
  return connecting;
}

export async function request<Result, Progress>(
  name: Name,
  args: unknown[],
  control: Control<Progress> = {},
): Promise<Result> {
  const { signal, onProgress } = control;
  // Without a wait here, the worker starts while the caller is still busy.
  const { port, setBusy } = connected ?? (await connection());
  signal?.throwIfAborted();
  const id = ++lastId;
  const send = (message: Request): void => port.postMessage(message);
  try {
    send({ id, name, args });
  } catch {
    refuse("wrong-type", `the arguments of ${name} must be text, numbers, arrays or plain objects`);
  }

  return new Promise((resolve, reject) => {
    const end = (): void => {
      listeners.delete(id);
      signal?.removeEventListener("abort", abort);
      setBusy?.(listeners.size > 0);
    };
    const abort = (): void => {
      send({ cancel: id });
      end();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    setBusy?.(true);
    listeners.set(id, (reply) => {
      if ("progress" in reply) return onProgress?.(reply.progress as Progress);
      end();
      if ("result" in reply) resolve(reply.result as Result);
      else reject("refusal" in reply ? new SudokuError(reply.refusal) : reply.failure);
    });
  });
}
