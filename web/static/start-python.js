// PyScript's worker loads this in place of pyodide.mjs. It starts Pyodide on our bytecode, fetching everything at
// once, and tells the shell how that is going: Pyodide itself waits for ever on a missing or cut-off file.
import { unpack } from "./shell/unpack.js";

const address = (name) => new URL(`../${name}`, import.meta.url).href;
const given = new URLSearchParams(new URL(import.meta.url).hash.slice(1));
const shell = new BroadcastChannel(given.get("news"));
const fail = (error) => shell.postMessage({ error: String(error) });

// Pyodide avoids a crash in WebKit on iOS. It knows an iPad from a Mac by this, which a worker's navigator lacks.
navigator.maxTouchPoints ??= Number(given.get("touch"));

const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
let received = 0;
let reported = -Infinity;

/** Reports a download's progress, and rejects one of the wrong size. */
async function measure(name, body) {
  const reader = body.getReader();
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); size += chunk.length) {
    received += chunk.length;
    if (received < total && performance.now() < reported + 100) continue;
    reported = performance.now();
    shell.postMessage({ progress: received / total });
  }
  if (size !== SITE.sizes[name]) throw new Error(`${name}: ${size} of ${SITE.sizes[name]} bytes`);
}

async function download(name) {
  const response = await fetch(address(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  measure(name, response.clone().body).catch(fail);
  return response;
}

const WASM = `${SITE.pyodide}pyodide.asm.wasm`;
const wasm = WebAssembly.compileStreaming(download(WASM));
const [library, code] = [SITE.library, SITE.code].map((name) => download(name).then(unpack));
const modules = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(SITE.pyodide + name))));
Promise.all([wasm, library, code, modules]).catch(fail);

export const version = SITE.version;

export async function loadPyodide(options) {
  const [pyodide, emscripten] = await modules;
  // Pyodide has no way to be handed its library or its wasm, so it is given them when it goes to fetch them.
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  const handed = new Map([
    [address(SITE.library), { ok: true, arrayBuffer: async () => (await library).buffer }],
    [address(WASM), wasm],
  ]);
  self.fetch = (url, ...rest) => handed.get(String(url)) ?? realFetch(url, ...rest);
  WebAssembly.instantiateStreaming = async (source, imports) =>
    source === wasm
      ? { module: await wasm, instance: await WebAssembly.instantiate(await wasm, imports) }
      : realInstantiate(source, imports);
  try {
    return await pyodide.loadPyodide({
      ...options,
      indexURL: address(SITE.pyodide),
      stdLibURL: address(SITE.library),
      lockFileContents: SITE.lock,
      createPyodideModule: emscripten.default,
      env: { PYTHONPATH: "/code.zip", ORDEAL_BUILD: SITE.build },
      fsInit: async (files) => files.writeFile("/code.zip", await code, { canOwn: true }),
    });
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}
