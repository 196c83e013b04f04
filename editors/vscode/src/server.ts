import * as vscode from "vscode";
import { State } from "vscode-languageclient/node";
import { Client } from "./client";
import { chooseProgram, verifyProgram } from "./program";
import type { Status } from "./status";

/** Starts and stops the language server, and tells the user how that went. */
export class Server {
  private client: Client | undefined;
  // Restarts take turns, or two quick changes of a setting would leave two servers running.
  private turn = Promise.resolve();
  private failuresShowing = 0;

  constructor(
    private readonly extensionPath: string,
    private readonly log: vscode.LogOutputChannel,
    private readonly status: Status,
  ) {}

  restart(): Promise<void> {
    this.turn = this.turn.then(async () => {
      await this.stop();
      await this.start();
    });
    return this.turn;
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch((error: unknown) => {
      this.log.warn("The server did not stop cleanly.", error);
    });
  }

  private async start(): Promise<void> {
    if (!vscode.workspace.getConfiguration("svlint").get<boolean>("enable", true)) {
      this.status.show("off");
      return;
    }
    this.status.show("starting");
    const program = chooseProgram(this.extensionPath);
    try {
      await verifyProgram(program);
      const client = new Client(program, this.log);
      this.client = client;
      client.onDidChangeState(({ newState }) => {
        if (this.client === client && newState !== State.Starting) {
          this.status.show(newState === State.Running ? "running" : "failed");
        }
      });
      await client.start();
      // An extension cannot withdraw its own message. Hidden ones stay in the list of notifications.
      if (this.failuresShowing > 0) {
        this.failuresShowing = 0;
        await vscode.commands.executeCommand("notifications.hideToasts");
      }
    } catch (error) {
      this.status.show("failed");
      void this.reportFailure(program.command, error);
    }
  }

  private async reportFailure(command: string, error: unknown): Promise<void> {
    const reason = error instanceof Error ? error.message : String(error);
    const message = `svlint cannot start ${command}: ${reason}.`;
    this.log.error(message, error instanceof Error ? (error.cause ?? "") : "");
    this.failuresShowing++;
    const choice = await vscode.window.showErrorMessage(message, "Open Setting", "Show Log");
    this.failuresShowing = Math.max(0, this.failuresShowing - 1);
    if (choice === "Open Setting") {
      // In a remote window, a setting of machine scope is among the remote settings only.
      const open = vscode.env.remoteName === undefined ? "openSettings" : "openRemoteSettings";
      await vscode.commands.executeCommand(`workbench.action.${open}`, { query: "svlint.path" });
    } else if (choice === "Show Log") {
      this.log.show(true);
    }
  }
}
