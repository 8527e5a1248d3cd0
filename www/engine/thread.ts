// The worker's script. The build bundles it into a string, so that it needs no address of its own.

import { initFromModule } from "./module.js";
import { serve } from "./serve.js";

export interface Greeting {
  module: WebAssembly.Module;
  port: MessagePort;
}

export function start({ module, port }: Greeting): void {
  initFromModule(module);
  serve(port);
}
