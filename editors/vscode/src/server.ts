import * as vscode from "vscode";
import { State } from "vscode-languageclient/node";
import { Client } from "./client";
import { messages } from "./messages";
import { chooseProgram, faultIn } from "./program";
import type { DocumentStatus, Status } from "./status";

/** Starts and stops the language server, and tells the user how that went. */
export class Server {
  private client: Client | undefined;
  // Restarts take turns, or two quick changes of a setting would leave two servers running.
  private turn = Promise.resolve();
  private failuresShowing = 0;
  // What a command last said about checking the workspace, which overrides the setting.
  private workspaceChoice: boolean | undefined;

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

  /** Has the files that are not open checked too, until the window is closed. */
  async checkWorkspace(): Promise<void> {
    this.workspaceChoice = true;
    await this.turn;
    if (!this.client?.isRunning()) {
      await this.restart();
    }
    await vscode.commands.executeCommand("workbench.panel.markers.view.focus");
    await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: messages().checkingWorkspace },
      async () => this.client?.runCommand("svlint.checkWorkspace"),
    );
  }

  async checkOpenFiles(): Promise<void> {
    this.workspaceChoice = false;
    await this.turn;
    await this.client?.runCommand("svlint.checkOpenFiles");
  }

  /** Lets the setting decide again whether the workspace is checked. */
  forgetWorkspaceChoice(): void {
    this.workspaceChoice = undefined;
  }

  private async start(): Promise<void> {
    const settings = vscode.workspace.getConfiguration("svlint");
    if (!settings.get<boolean>("enable", true)) {
      this.status.setServer("off");
      return;
    }
    this.status.setServer("starting");
    const program = chooseProgram(this.extensionPath);
    const checksWorkspace = () => this.workspaceChoice ?? settings.get("checkWorkspace", false);
    const fault =
      (await faultIn(program)) ??
      (await this.connect(new Client(program, this.log, checksWorkspace)));
    if (fault !== undefined) {
      this.status.setServer("stopped");
      void this.reportFailure(messages().cannotStart(program.command, fault));
    } else if (this.failuresShowing > 0) {
      // An extension cannot withdraw its own message. Hidden ones stay in the list of notifications.
      this.failuresShowing = 0;
      await vscode.commands.executeCommand("notifications.hideToasts");
    }
  }

  /** Starts a client, and says what is wrong if that fails. */
  private async connect(client: Client): Promise<string | undefined> {
    this.client = client;
    client.onNotification("svlint/status", (status: DocumentStatus) => {
      this.status.setDocument(status);
    });
    client.onDidChangeState(({ newState }) => {
      if (this.client === client && newState !== State.Starting) {
        this.status.setServer(newState === State.Running ? "running" : "stopped");
      }
    });
    try {
      await client.start();
      return undefined;
    } catch (error) {
      this.log.error("The server did not start.", error);
      return messages().noAnswer;
    }
  }

  private async reportFailure(message: string): Promise<void> {
    const { openSetting, showLog } = messages();
    this.log.error(message);
    this.failuresShowing++;
    const choice = await vscode.window.showErrorMessage(message, openSetting, showLog);
    this.failuresShowing = Math.max(0, this.failuresShowing - 1);
    if (choice === openSetting) {
      // In a remote window, a setting of machine scope is among the remote settings only.
      const open = vscode.env.remoteName === undefined ? "openSettings" : "openRemoteSettings";
      await vscode.commands.executeCommand(`workbench.action.${open}`, { query: "svlint.path" });
    } else if (choice === showLog) {
      this.log.show(true);
    }
  }
}
