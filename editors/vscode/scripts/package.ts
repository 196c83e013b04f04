// Writes dist/svlint-TARGET.vsix, with the server inside, for the targets named or for all.
import { createVSIX } from "@vscode/vsce";
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import * as os from "node:os";
import * as path from "node:path";
import manifest from "../package.json";

const targets: Record<string, { GOOS: string; GOARCH: string }> = {
  "linux-x64": { GOOS: "linux", GOARCH: "amd64" },
  "linux-arm64": { GOOS: "linux", GOARCH: "arm64" },
  "darwin-x64": { GOOS: "darwin", GOARCH: "amd64" },
  "darwin-arm64": { GOOS: "darwin", GOARCH: "arm64" },
  "win32-x64": { GOOS: "windows", GOARCH: "amd64" },
  "win32-arm64": { GOOS: "windows", GOARCH: "arm64" },
};

const documents = {
  "README.md": "editors/vscode/README.md",
  LICENSE: "LICENSE",
  "server/LICENSE-models.md": "models/LICENSE.md",
  "server/LICENSE-libraries.txt": "packaging/generated/LICENSE-libraries.txt",
};

const extension = path.resolve(__dirname, "..");
const repository = path.resolve(extension, "../..");

function buildServer(target: string, folder: string): void {
  const platform = targets[target];
  if (platform === undefined) {
    throw new Error(`Unknown target ${target}. Choose from ${Object.keys(targets).join(", ")}.`);
  }
  const output = path.join(folder, "server") + path.sep;
  const linking = `-ldflags=-s -w -X main.release=${manifest.version}`;
  execFileSync("go", ["build", "-trimpath", linking, "-o", output, "./cmd/svlint"], {
    cwd: repository,
    env: { ...process.env, ...platform, CGO_ENABLED: "0" },
    stdio: "inherit",
  });
}

/** Bundles the extension, and returns the licences of the packages that went into it. */
function buildExtension(folder: string): string {
  const { metafile } = buildSync({
    absWorkingDir: extension,
    entryPoints: ["src/extension.ts"],
    outfile: path.join(folder, manifest.main),
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
  );
  return [...new Set(packages)].map(licenceOf).join("\n");
}

function licenceOf(dependency: string): string {
  const folder = path.join(extension, dependency);
  const texts = fs
    .readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => fs.readFileSync(path.join(folder, name), "utf8"));
  return [`== ${path.basename(dependency)} ==`, ...texts].join("\n\n");
}

async function pack(target: string): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "svlint-vsix-"));
  const inside = (name: string) => path.join(folder, name);
  try {
    buildServer(target, folder);
    fs.writeFileSync(inside("LICENSE-libraries.txt"), buildExtension(folder));
    for (const [name, source] of Object.entries(documents)) {
      fs.copyFileSync(path.join(repository, source), inside(name));
    }
    fs.writeFileSync(inside("package.json"), JSON.stringify({ ...manifest, files: ["**"] }));
    fs.mkdirSync(path.join(extension, "dist"), { recursive: true });
    await createVSIX({
      cwd: folder,
      target,
      packagePath: path.join(extension, "dist", `svlint-${target}.vsix`),
      dependencies: false,
      allowMissingRepository: true,
    });
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

async function main(named: string[]): Promise<void> {
  execFileSync("bash", ["packaging/prepare"], { cwd: repository, stdio: "inherit" });
  for (const target of named.length > 0 ? named : Object.keys(targets)) {
    await pack(target);
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
