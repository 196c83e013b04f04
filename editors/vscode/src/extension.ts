import * as vscode from "vscode";
import { Server } from "./server";
import { Status } from "./status";

const settingsReadAtStart = [
  "svlint.enable",
  "svlint.path",
  "svlint.locale",
  "svlint.checkWorkspace",
];

let running: Server | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const log = vscode.window.createOutputChannel("svlint", { log: true });
  const status = new Status();
  const server = new Server(context.extensionPath, log, status);
  running = server;

  context.subscriptions.push(
    log,
    status,
    vscode.commands.registerCommand("svlint.restart", () => server.restart()),
    vscode.commands.registerCommand("svlint.showWorkspaceFindings", () => server.checkWorkspace()),
    vscode.commands.registerCommand("svlint.showOpenFileFindings", () => server.checkOpenFiles()),
    vscode.commands.registerCommand("svlint.showLog", () => {
      log.show(true);
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("svlint.checkWorkspace")) {
        server.forgetWorkspaceChoice();
      }
      if (settingsReadAtStart.some((name) => change.affectsConfiguration(name))) {
        await server.restart();
      }
    }),
  );
  await server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
