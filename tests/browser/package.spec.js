// What `cargo xtask release` wrote, installed outside the checkout and used with Node.js alone.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { clickInFrame, embedded, expect, gameIn, sample, test } from "./support/game.js";
import { ROOT, readSite } from "./support/host.js";

test.describe.configure({ mode: "default" });

const VERSION = fs.readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)[1];
const RECEIPT = "going-to-boston.json";
let project;
const at = (...path) => join(project, ...path);
const COMMAND = "node_modules/.bin/going-to-boston";
const options = () => ({ cwd: project, encoding: "utf8", env: { PATH: dirname(process.execPath) } });
const run = (...args) => spawnSync(at(COMMAND), args, options());

function put(path, text) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

test.beforeAll(() => {
  project = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "boston-")));
  put("package.json", '{ "type": "module" }');
  const packed = join(ROOT, `release/going-to-boston-${VERSION}.tgz`);
  execFileSync("npm", ["install", "--offline", "--no-audit", packed], { cwd: project });
});
test.afterAll(() => fs.rmSync(project, { recursive: true }));

test("the package brings nothing else, runs nothing, and may be imported on a server", () => {
  const manifest = JSON.parse(fs.readFileSync(at("node_modules/going-to-boston/package.json")));
  expect([manifest.scripts, manifest.dependencies]).toEqual([undefined, undefined]);
  expect(execFileSync("npx", ["--offline", "going-to-boston", "--version"], { cwd: project })).toEqual(
    Buffer.from(`${VERSION}\n`),
  );
  const imported = ["--input-type=module", "-e", 'import "going-to-boston"; console.log("safe")'];
  expect(execFileSync(process.execPath, imported, options())).toBe("safe\n");
});

test("the package and both zips hold the built site, its version and its licences", () => {
  for (const name of ["site", "wordpress"]) {
    const files = unzipSync(fs.readFileSync(join(ROOT, `release/going-to-boston-${name}.zip`)));
    for (const [path, bytes] of Object.entries(files)) put(join(name, path), bytes);
  }
  const plugin = fs.readFileSync(at("wordpress/going-to-boston/going-to-boston.php"), "utf8");
  expect(plugin).toMatch(new RegExp(`Version: +${VERSION}\n`));
  for (const folder of ["site", "wordpress/going-to-boston/game", "node_modules/going-to-boston/site"]) {
    const site = readSite(at(folder));
    const differing = [...readSite()].filter(([name, bytes]) => !site.get(name)?.equals(bytes)).map(([name]) => name);
    expect(differing).toEqual(folder.startsWith("wordpress") ? ["icons/preview.png"] : []);
    expect(`${site.get("VERSION.txt")}`).toBe(`${VERSION}\n`);
    expect(`${site.get("LICENSE-MIT")}${site.get("LICENSE-APACHE")}`).toMatch(/MIT License.*Apache License/s);
    expect(`${site.get("THIRD-PARTY.txt")}`).toMatch(/^yew \S+: MIT.*^===== .*wasm-bindgen/ms);
  }
});

test("it serves the game on loopback, and nothing beside it", async ({ page }) => {
  const server = spawn(at(COMMAND), ["--port", "0"], options());
  try {
    const [url, port] = `${await once(server.stdout, "data")}`.match(/http:\/\/127\.0\.0\.1:(\d+)\//);
    const game = gameIn(page, { url });
    await game.open();
    await game.playOut();
    expect(await game.counted()).toBe(1);
    for (const path of ["..%2Fpackage.json", "icons", "constructor", "%"])
      expect((await fetch(url + path)).status, path).toBe(404);
    expect(run("--port", port)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${port} is in use`) });
  } finally {
    server.kill();
  }
});

test("a wrong command or folder is named, and nothing is written", () => {
  put("a-file", "mine");
  const before = fs.readdirSync(project);
  for (const [args, said] of [
    [["--port", "eighty"], "not “eighty”"],
    [["--port=70000"], "not “70000”"],
    [["--port"], "takes a number"],
    [["--host"], "no option “host”"],
    [["cpy", "x"], "no command “cpy”"],
    [["copy"], "one folder"],
    [["copy", ""], "one folder"],
    [["copy", "my", "site"], "one folder"],
    [["copy", "a-file"], `${at("a-file")} is not a folder`],
    [["copy", "a-file/boston"], "is not a folder"],
    [["copy", "x".repeat(300)], "could not be copied"],
  ]) {
    const { status, stderr } = run(...args);
    expect([status, stderr], `${args}`).toEqual([1, expect.stringContaining(said)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
  expect(fs.readdirSync(project)).toEqual(before);
});

test("copy updates an earlier copy, and leaves every file that is not its own", () => {
  const receipt = JSON.parse(sample("v1-copy.json"));
  const earlier = ["index.html", "icons/icon.svg", "app-00000000.js", "app-11111111.js", "../outside.js"];
  for (const name of earlier) {
    put(`old/${name}`, "earlier\r\n");
    receipt.files[name] = createHash("sha256").update("earlier\n").digest("hex");
  }
  put(`old/${RECEIPT}`, JSON.stringify(receipt));
  const kept = ["app-11111111.js", "notes.txt", "icons/mine.png"];
  for (const name of kept) put(`old/${name}`, "mine");

  expect(run("copy", "old").stdout).toBe(`The copy in ${at("old")} is now Going to Boston ${VERSION}.\n`);
  expect(run("copy", "new/deep/boston/").stdout).toMatch(/^Copied/);
  const updated = readSite(at("old"));
  for (const name of kept) {
    expect(`${updated.get(name)}`).toBe("mine");
    updated.delete(name);
  }
  const fresh = readSite(at("new/deep/boston"));
  expect([...updated.keys()].sort()).toEqual([...fresh.keys()].sort());
  expect([...fresh].filter(([name, bytes]) => !bytes.equals(updated.get(name))).length).toBe(0);
  expect(fs.existsSync(at("outside.js"))).toBe(true);
});

test("copy writes nothing if anybody else's file is in its way", () => {
  put("elsewhere/icon.svg", "mine");
  const cases = {
    "index.html": (folder) => put(`${folder}/index.html`, "mine"),
    "rules.html": (folder) => run("copy", folder) && put(`${folder}/rules.html`, "edited"),
    "embed.js": (folder) => fs.symlinkSync(at("nowhere"), at(folder, "embed.js")),
    "icons/": (folder) => fs.symlinkSync(at("elsewhere"), at(folder, "icons")),
    [RECEIPT]: (folder) => put(`${folder}/${RECEIPT}`, "{}"),
    "newer version": (folder) => put(`${folder}/${RECEIPT}`, sample("v1-copy.json").replace('"v": 1', '"v": 2')),
  };
  for (const [place, [named, arrange]] of Object.entries(cases).entries()) {
    const folder = `taken-${place}`;
    fs.mkdirSync(at(folder));
    arrange(folder);
    const state = () => fs.readdirSync(at(folder)).map((name) => [name, fs.lstatSync(at(folder, name)).mtimeMs]);
    const before = state();
    expect(run("copy", folder), named).toMatchObject({ status: 1, stderr: expect.stringContaining(named) });
    expect(state()).toEqual(before);
  }
  expect(fs.readdirSync(at("elsewhere"))).toEqual(["icon.svg"]);
});

function typeErrors(file) {
  const compilerOptions = { strict: true, noEmit: true, jsx: "react-jsx", module: "nodenext", types: [] };
  put("tsconfig.json", JSON.stringify({ compilerOptions, files: [file] }));
  return spawnSync(join(ROOT, "node_modules/.bin/tsc"), [], { cwd: project, encoding: "utf8" }).stdout;
}

test("its types hold with no React, and the guide's component is typed and hears each event once", async ({
  page,
  host,
}) => {
  put(
    "plain.ts",
    `import "going-to-boston";
    const game = document.createElement("going-to-boston");
    game.panels = false;
    document.addEventListener("boston-state", ({ detail }) => detail.totals[0].toFixed());
    // @ts-expect-error
    game.addEventListener("boston-state", ({ detail }) => detail.score);`,
  );
  expect(typeErrors("plain.ts")).toBe("");

  for (const name of ["react", "react-dom", "@types"])
    fs.symlinkSync(join(ROOT, "node_modules", name), at("node_modules", name));
  const guide = fs.readFileSync(join(ROOT, "docs/embedding.md"), "utf8").match(/```tsx\n(.*?)```/s)[1];
  put("Game.tsx", guide.replace('"/boston/"', `"${host.url}"`));
  put(
    "main.tsx",
    `import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Game } from "./Game.js";
    createRoot(document.body).render(<StrictMode><Game /></StrictMode>);
    <going-to-boston key="a" className="b" view="kept-dice" dice={4} one-die="1" practice rounds={3} />;
    // @ts-expect-error
    <going-to-boston view="graph" />;`,
  );
  expect(typeErrors("main.tsx")).toBe("");

  const { outputFiles } = await build({ entryPoints: [at("main.tsx")], bundle: true, write: false, jsx: "automatic" });
  host.files.set("app.html", `<body><script>${outputFiles[0].text.replaceAll("</script", "<\\/script")}</script>`);
  const heard = [];
  page.on("console", (message) => message.type() === "log" && heard.push(message.text()));
  await page.goto(`${host.otherSite}app.html`);
  const game = await embedded(page);
  await game.script("642");
  await clickInFrame(game.roll);
  await expect(game.roll).toHaveText("Roll 2 dice");
  await expect.poll(() => heard).toEqual(["", "642"]);
});
