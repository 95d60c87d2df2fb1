// PyScript's worker loads this in place of pyodide.mjs. It starts Pyodide on our bytecode, fetching everything at
// once, and tells the shell how that is going: Pyodide itself waits for ever on a missing or cut-off file.

const address = (name) => new URL(`../${name}`, import.meta.url).href;
const shell = new BroadcastChannel(decodeURIComponent(new URL(import.meta.url).hash.slice(1)));
const fail = (error) => shell.postMessage({ error: String(error) });

const total = Object.values(SITE.sizes).reduce((sum, size) => sum + size);
let received = 0;
let reported = 0;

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

const downloads = new Map(Object.keys(SITE.sizes).map((name) => [address(name), download(name)]));
const modules = Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(address(SITE.pyodide + name))));
const wasm = WebAssembly.compileStreaming(downloads.get(address(`${SITE.pyodide}pyodide.asm.wasm`)));
Promise.all([modules, wasm, ...downloads.values()]).catch(fail);

export const version = SITE.version;

export async function loadPyodide(options) {
  const [pyodide, emscripten] = await modules;
  // Pyodide has no way to be handed a download or a compilation that is already under way.
  const [realFetch, realInstantiate] = [self.fetch, WebAssembly.instantiateStreaming];
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await wasm,
    instance: await WebAssembly.instantiate(await wasm, imports),
  });
  self.fetch = (url) => downloads.get(String(url));
  try {
    return await pyodide.loadPyodide({
      ...options,
      indexURL: address(SITE.pyodide),
      stdLibURL: address(SITE.library),
      lockFileContents: SITE.lock,
      createPyodideModule: emscripten.default,
      env: { PYTHONPATH: "/code.zip", ORDEAL_BUILD: SITE.build },
      async fsInit(files) {
        const code = await downloads.get(address(SITE.code));
        files.writeFile("/code.zip", new Uint8Array(await code.arrayBuffer()));
      },
    });
  } finally {
    [self.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
    downloads.clear();
  }
}
