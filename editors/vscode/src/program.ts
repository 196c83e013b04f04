import { execFile } from "node:child_process";
import * as os from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { messages } from "./messages";

/** An svlint program and the folder to run it in. */
export interface Program {
  command: string;
  cwd: string;
}

const homeFolder = /^(~|\$\{userHome\})(?=[/\\])/;

/**
 * Chooses the program. A workspace has no say in it: `svlint.path` has machine scope, and the
 * working directory, where a relative path and Windows' search would start, is the extension's.
 */
export function chooseProgram(extensionPath: string): Program {
  const configured = vscode.workspace
    .getConfiguration("svlint")
    .get("path", "")
    .trim()
    .replace(homeFolder, () => os.homedir());
  const name = process.platform === "win32" ? "svlint.exe" : "svlint";
  return {
    command: configured === "" ? path.join(extensionPath, "server", name) : configured,
    cwd: extensionPath,
  };
}

/**
 * Says what is wrong unless the program runs and knows Swedish.
 * Its version would not tell: a SystemVerilog linter is also called svlint.
 */
export async function faultIn({ command, cwd }: Program): Promise<string | undefined> {
  const say = messages();
  try {
    const answer = await promisify(execFile)(command, ["gender", "hus"], { cwd, timeout: 30_000 });
    return answer.stdout.startsWith("hus\tett") ? undefined : say.notSvlint;
  } catch (error) {
    const reasons: Record<string, string> = { ENOENT: say.missing, EACCES: say.notExecutable };
    return reasons[(error as NodeJS.ErrnoException).code ?? ""] ?? say.damaged;
  }
}
