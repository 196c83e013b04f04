// Runs VS Code for real: code-server on loopback with the packaged extension, seen through Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { chromium, type Page } from "playwright-core";

const vsix = path.resolve(__dirname, `../dist/svlint-${process.platform}-${process.arch}.vsix`);

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "extensions.autoCheckUpdates": false,
  "security.workspace.trust.startupPrompt": "never",
  "security.workspace.trust.banner": "never",
  "editor.minimap.enabled": false,
  "editor.quickSuggestions": { other: "off" },
  "editor.unicodeHighlight.nonBasicASCII": false,
  "files.autoSave": "off",
};

export interface Editor {
  page: Page;
  /** The open folder, which the user has not trusted. */
  workspace: string;
  /** The folder of installed extensions. */
  extensions: string;
  setUserSettings(settings: object): void;
}

/** Opens a folder of the given files, with the first one showing, for as long as `use` runs. */
export async function withEditor(
  files: Record<string, string>,
  use: (editor: Editor) => Promise<void>,
): Promise<void> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "svlint-vscode-"));
  const workspace = path.join(home, "min bok på svenska");
  for (const [name, text] of Object.entries(files)) {
    write(path.join(workspace, name), text);
  }
  const setUserSettings = (settings: object) => {
    // Settings of machine scope are read from the server's side.
    for (const side of ["User", "Machine"]) {
      const text = JSON.stringify({ ...quietSettings, ...settings });
      write(path.join(home, "data", side, "settings.json"), text);
    }
  };
  setUserSettings({});

  const env = { PATH: process.env.PATH, HOME: home, EXTENSIONS_GALLERY: "{}" };
  const extensions = path.join(home, "extensions");
  const folders = [`--user-data-dir=${home}/data`, `--extensions-dir=${extensions}`];
  execFileSync("code-server", [...folders, "--install-extension", vsix], { env });
  const server = spawn(
    "code-server",
    [
      ...folders,
      "--bind-addr=127.0.0.1:0",
      "--auth=none",
      "--disable-telemetry",
      "--disable-update-check",
      "--disable-proxy",
    ],
    { env, detached: true, stdio: ["ignore", "pipe", "inherit"] },
  );
  const ended = once(server, "exit");
  try {
    const address = await addressOf(server.stdout);
    await withPage(`${address}?folder=${encodeURIComponent(workspace)}`, async (page) => {
      await page.getByRole("treeitem", { name: Object.keys(files)[0] }).dblclick();
      await use({ page, workspace, extensions, setUserSettings });
    });
  } finally {
    if (server.pid !== undefined && server.exitCode === null) {
      process.kill(-server.pid, "SIGKILL"); // The whole group: the extension host and svlint too.
    }
    await ended;
    fs.rmSync(home, { recursive: true, maxRetries: 5 });
  }
}

async function withPage(address: string, use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    // The page needs nothing but loopback, so no name resolves.
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1000, height: 680 } });
    page.setDefaultTimeout(120_000);
    await page.goto(address);
    await use(page);
  } finally {
    await browser.close();
  }
}

async function addressOf(log: Readable): Promise<string> {
  for await (const line of createInterface(log)) {
    const address = /listening on (http:\/\/127\.0\.0\.1:\d+\/)/.exec(line)?.[1];
    if (address !== undefined) {
      setImmediate(() => log.resume());
      return address;
    }
  }
  throw new Error("code-server ended before it listened");
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
