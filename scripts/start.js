// `npm start`: builds the site and serves it on loopback, on PORT or the first free port from 8000.

import "./build.js";

const { context } = await import("esbuild");
const { dist } = await import("./lib/site.js");

const server = await context({});
const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await server.serve({ servedir: dist, host: "127.0.0.1", ...wanted });
console.log(`Bullseye Sudoku is at http://127.0.0.1:${port}/`);
// esbuild's own server does not keep this process alive once standard input closes.
setInterval(() => {}, 2 ** 30);
