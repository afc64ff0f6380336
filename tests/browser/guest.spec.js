// The element in other people's pages: real React and Vue, bundles, optimisers, layouts and print.

import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { clickInFrame, embedded, embedScript, embeds, expect, openArticle, test } from "./support/game.js";
import { ROOT } from "./support/host.js";

async function bundle(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT, loader: "jsx" },
    bundle: true,
    write: false,
    format: "esm",
    jsx: "automatic",
    logLevel: "silent",
    define: {
      "process.env.NODE_ENV": '"development"',
      __VUE_OPTIONS_API__: "true",
      __VUE_PROD_DEVTOOLS__: "false",
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "true",
    },
    ...options,
  });
  return outputFiles[0].text;
}

// Each app shows the element with a conditional child, and has buttons that change both.
const APPS = {
  React: {
    app: (src) => `
      import { useState } from "react";
      // As the guide has it, since React drops an onboston-state when it hydrates.
      const listen = (element) => element?.addEventListener("boston-state", (event) => { window.thrown = event.detail.throws });
      function App() {
        const [step, setStep] = useState(0);
        return <div>
          <button onClick={() => setStep(step + 1)}>Step {step}</button>
          {step < 3 && <going-to-boston src="${src}" pace="instant" odds={step < 2 ? undefined : false}
            style={{ display: "block" }} ref={listen}>
            {step < 1 && <a href="#play">Fallback</a>}
          </going-to-boston>}
        </div>;
      }`,
    render: `import { renderToString } from "react-dom/server"; done(renderToString(<App />));`,
    mount: `import { createRoot } from "react-dom/client"; createRoot(app).render(<App />);`,
    hydrate: `import { hydrateRoot } from "react-dom/client"; hydrateRoot(app, <App />);`,
  },
  Vue: {
    app: (src) => `
      import { createApp, createSSRApp, h, ref } from "vue";
      const App = { setup() {
        const step = ref(0);
        return () => h("div", [
          h("button", { onClick: () => step.value++ }, "Step " + step.value),
          step.value < 3 && h("going-to-boston", { src: "${src}", pace: "instant", odds: step.value < 2 ? undefined : false,
            style: { display: "block" }, onBostonState: (event) => { window.thrown = event.detail.throws } },
            [step.value < 1 && h("a", { href: "#play" }, "Fallback")]),
        ]);
      } };`,
    render: `import { renderToString } from "vue/server-renderer"; renderToString(createSSRApp(App)).then(done);`,
    mount: `createApp(App).mount(app);`,
    hydrate: `createSSRApp(App).mount(app);`,
  },
};

for (const [name, { app, render, mount, hydrate }] of Object.entries(APPS)) {
  for (const isServerRendered of [false, true]) {
    test(`it behaves in a ${name} bundle${isServerRendered ? ", rendered on a server" : ""}`, async ({
      page,
      host,
    }) => {
      const code = `import "./dist/embed.js"; ${app(host.url.slice(0, -1))}`;
      let html = "";
      if (isServerRendered) {
        const server = await bundle(code + render, { format: "iife" });
        const globals = {
          console,
          TextEncoder,
          MessageChannel: class {
            port1 = {};
          },
          setTimeout,
          queueMicrotask,
        };
        html = await new Promise((done) => runInNewContext(server, { ...globals, done }));
        expect(html).toContain("Fallback</a></going-to-boston>");
      }
      const complaints = [];
      page.on("console", (message) => /error|warning/.test(message.type()) && complaints.push(message.text()));
      host.files.set("assets/app.js", await bundle(code + (isServerRendered ? hydrate : mount)));
      await openArticle(page, host, `<div id="app">${html}</div><script type="module" src="assets/app.js"></script>`);
      const step = (number) => page.getByRole("button", { name: `Step ${number}` }).click();

      const game = await embedded(page);
      await game.script("642");
      await clickInFrame(game.roll);
      await expect.poll(() => page.evaluate("window.thrown")).toBe("642");
      await step(0);
      await expect(page.getByText("Fallback")).toHaveCount(0);
      await expect(game.roll).toHaveText("Roll 2 dice");
      await expect(game.frame.getByText("to win")).toBeVisible();
      await step(1);
      await expect(page.locator("iframe")).toHaveAttribute("src", /odds=false/);
      await expect((await embedded(page)).frame.getByText("to win")).toHaveCount(0);
      await step(2);
      await expect(page.locator("iframe")).toHaveCount(0);
      await step(3);
      expect(complaints).toEqual([]);
    });
  }
}

test("in a bundle with no usable src, it leaves the site running and its children showing", async ({ page, host }) => {
  host.files.set("app.js", await bundle(`import "./dist/embed.js"; document.title = "Running";`));
  const tags = ["", 'src="javascript://x/%0Adocument.title=1//"', 'src="http://["'].map(
    (src) => `<going-to-boston ${src}>Fallback</going-to-boston>`,
  );
  await openArticle(page, host, `<script type="module" src="app.js"></script>${tags.join("")}`);
  await expect(page).toHaveTitle("Running");
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(await page.locator("main").innerText()).toMatch(/(Fallback\s*){3}/);
});

test("as a module, it finds its own folder and not that of another script of its name", async ({ page, host }) => {
  host.files.set("video/embed.js", "");
  const scripts = `<script type="module" src="video/embed.js"></script><script type="module" src="embed.js?v=2"></script>`;
  await openArticle(page, host, `${scripts}<going-to-boston></going-to-boston>`);
  await expect((await embedded(page)).element).toHaveAttribute("src", new RegExp(`^${host.otherSite}index.html#`));
});

test("a lone name keeps its quotes, unless they are the tag's", async ({ page, host }) => {
  const tags = ['view="turn" players="“Ace”"', "view=“turn” players=“Ace”"].map(
    (attributes) => `<going-to-boston throws="642513" ${attributes}></going-to-boston>`,
  );
  await openArticle(page, host, embedScript(host) + tags.join(""));
  const [own, processed] = await embeds(page, 2);
  await expect(own.frame.getByRole("figure")).toContainText(/^“Ace”’s turn/);
  await expect(processed.frame.getByRole("figure")).toContainText(/^Ace’s turn/);
});

test("it fills a centred flex column, and hides when told to", async ({ page, host }) => {
  const column = "display: flex; flex-direction: column; align-items: center; width: 800px";
  const tag = `<going-to-boston style="display: block; min-height: 560px"></going-to-boston>`;
  await openArticle(page, host, `${embedScript(host)}<div style="${column}">${tag}</div>`);
  const game = await embedded(page);
  await expect(game.element).toHaveCSS("width", "800px");
  await clickInFrame(game.roll);
  const hide = (hidden) =>
    page.locator("going-to-boston").evaluate((tag, hidden) => tag.toggleAttribute("hidden", hidden), hidden);
  await hide(true);
  await expect(page.locator("going-to-boston")).toBeHidden();
  await hide(false);
  await expect(game.roll).toHaveText("Roll 2 dice");
});

test("on paper it is the figure if that has loaded, and otherwise a link", async ({ page, host }) => {
  const tag = (children) => `<going-to-boston view="chart" style="min-height: 340px">${children}</going-to-boston>`;
  const far = `<div style="height: 3000px"></div>${tag('<a href="#chart">Far chart</a>')}${tag("\n")}`;
  await openArticle(page, host, embedScript(host) + tag('<a href="#chart">Near chart</a>') + far);
  const near = await embedded(page);
  await expect(near.element).toHaveAttribute("data-state", "shown");
  await expect(page.getByRole("link")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await expect(near.frame.getByRole("figure")).toBeVisible();
  await expect(page.getByRole("link")).toHaveText(["Far chart", `Going to Boston: ${host.url}index.html`]);
  await expect(page.locator("iframe:visible")).toHaveCount(1);
});

test("a figure in a dark article prints in black, and a die with its top face", async ({ page, host }) => {
  const tags = '<going-to-boston view="scores"></going-to-boston><going-to-boston></going-to-boston>';
  await openArticle(page, host, `${embedScript(host)}<div style="background: #111; color: #eee">${tags}</div>`);
  const [table, game] = await embeds(page, 2);
  const cell = table.frame.getByRole("cell").first();
  await expect(cell).toHaveCSS("color", "rgb(238, 238, 238)");
  await page.emulateMedia({ media: "print" });
  await expect(cell).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(game.frame.locator(".cube > :visible")).toHaveCount(3);
});

test("a word processor's quotes are taken as quotes", async ({ page, host }) => {
  for (const [attributes, players] of [
    ["players=”Ada,Ben” rounds=”3″", ["Ada", "Ben"]],
    ["players=“Ada, Ben Ng,Cy” practice rounds=‘3’", ["Ada", "Ben Ng", "Cy"]],
    ['players="‘Ace’,‘Bo’" rounds="3"', ["‘Ace’", "‘Bo’"]],
    ['players="“Ace” Al,Jo “Bo”" rounds="3"', ["“Ace” Al", "Jo “Bo”"]],
  ]) {
    await openArticle(page, host, `${embedScript(host)}<going-to-boston ${attributes}></going-to-boston>`);
    const game = await embedded(page);
    expect(await game.players()).toEqual(players);
    await expect(game.bar).toContainText("Round 1 of 3");
  }
});
