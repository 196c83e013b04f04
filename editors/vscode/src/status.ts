import * as vscode from "vscode";
import { messages } from "./messages";

/** The server's word on whether a document is checked, and why not. */
export interface DocumentStatus {
  uri: string;
  state: "checked" | "skipped" | "failed";
  label: string;
  message: string;
  /** The broken file that keeps the document from being checked. */
  config?: string;
}

export type ServerState = "starting" | "running" | "off" | "stopped";

interface Look {
  icon?: string;
  label?: string;
  tooltip: string;
  command?: vscode.Command;
}

const icons = { checked: "check", skipped: "circle-slash", failed: "error" };

const run = (command: string, ...args: unknown[]) => ({ title: "", command, arguments: args });

/** Tells in the status bar whether the active document is checked. */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );
  private readonly listeners = vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(() => {
      this.draw();
    }),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.documents.delete(uri.toString())),
  );
  private readonly documents = new Map<string, DocumentStatus>();
  private server: ServerState = "starting";

  setServer(state: ServerState): void {
    this.server = state;
    if (state !== "running") {
      this.documents.clear();
    }
    this.draw();
  }

  setDocument(status: DocumentStatus): void {
    this.documents.set(vscode.Uri.parse(status.uri).toString(), status);
    this.draw();
  }

  dispose(): void {
    this.listeners.dispose();
    this.item.dispose();
  }

  private look(): Look {
    const say = messages();
    switch (this.server) {
      case "starting":
        return { icon: "loading~spin", tooltip: say.starting };
      case "off":
        return {
          icon: icons.skipped,
          label: say.offLabel,
          tooltip: say.off,
          command: run("workbench.action.openSettings", "svlint.enable"),
        };
      case "stopped":
        return {
          icon: icons.failed,
          label: say.stoppedLabel,
          tooltip: say.stopped,
          command: run("svlint.restart"),
        };
      case "running":
        return this.lookOfDocument() ?? { tooltip: say.running };
    }
  }

  private lookOfDocument(): Look | undefined {
    const active = vscode.window.activeTextEditor?.document.uri.toString();
    const status = this.documents.get(active ?? "");
    if (status === undefined) {
      return undefined;
    }
    const { state, label, message, config } = status;
    const command = config === undefined ? undefined : run("vscode.open", vscode.Uri.parse(config));
    return { icon: icons[state], label, tooltip: message, ...(command && { command }) };
  }

  private draw(): void {
    const { icon, label, tooltip, command } = this.look();
    this.item.name = "svlint";
    this.item.text = `${icon ? `$(${icon}) ` : ""}svlint${label ? `: ${label}` : ""}`;
    this.item.tooltip = tooltip;
    this.item.accessibilityInformation = { label: tooltip };
    this.item.command = command ?? run("workbench.actions.view.problems");
    this.item.backgroundColor =
      icon === icons.failed ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    this.item.show();
  }
}
