// Bundles the site's scripts, and its style with its fonts, and draws its PNG icons.
// Reads {folder, site, bundle: [path], icons: [size]} from stdin. `site` replaces SITE in the scripts.
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const { folder, site, bundle, icons = [] } = JSON.parse(readFileSync(0, "utf8"));

for (const path of bundle) {
  await build({
    entryPoints: [`web/static/${path}`],
    outdir: folder,
    bundle: true,
    minify: true,
    charset: "utf8",
    format: path === "start-python.js" ? "esm" : "iife",
    target: ["chrome111", "firefox115", "safari16.4"],
    loader: { ".woff2": "file" },
    assetNames: "assets/[name]-[hash]",
    define: { SITE: JSON.stringify(site) },
  });
}

if (icons.length) await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const value of icons) {
  const picture = new Resvg(readFileSync("web/static/icon.svg", "utf8"), { fitTo: { mode: "width", value } });
  writeFileSync(`${folder}/icon-${value}.png`, picture.render().asPng());
}
