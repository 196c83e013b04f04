import type * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { locale } from "./messages";
import type { Program } from "./program";

// Files, unsaved buffers and the commit box, but not the old side of a diff or an output pane.
// The server chooses among them, whatever their language, as the command would.
const schemes = ["file", "untitled", "vscode-scm"];
const markdownCells = { scheme: "vscode-notebook-cell", language: "markdown" };

/** The protocol's client end, for the documents that svlint checks. */
export class Client extends LanguageClient {
  constructor(
    { command, cwd }: Program,
    log: vscode.LogOutputChannel,
    checksWorkspace: () => boolean,
  ) {
    super(
      "svlint",
      "svlint",
      { command, args: ["lsp"], options: { cwd } },
      {
        documentSelector: [...schemes.map((scheme) => ({ scheme })), markdownCells],
        outputChannel: log,
        initializationOptions: () => ({ status: true, checkWorkspace: checksWorkspace() }),
      },
    );
  }

  async runCommand(command: string): Promise<void> {
    if (this.isRunning()) {
      await this.sendRequest("workspace/executeCommand", { command });
    }
  }

  protected override getLocale(): string {
    return locale();
  }
}
