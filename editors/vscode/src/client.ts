import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import type { Program } from "./program";

// Files, unsaved buffers and the commit box, but not the old side of a diff or an output pane.
// The server chooses among them, whatever their language, as the command would.
const schemes = ["file", "untitled", "vscode-scm"];
const markdownCells = { scheme: "vscode-notebook-cell", language: "markdown" };

/** The protocol's client end, for the documents that svlint checks. */
export class Client extends LanguageClient {
  constructor({ command, cwd }: Program, log: vscode.LogOutputChannel) {
    super(
      "svlint",
      "svlint",
      { command, args: ["lsp"], options: { cwd } },
      {
        documentSelector: [...schemes.map((scheme) => ({ scheme })), markdownCells],
        outputChannel: log,
      },
    );
  }

  // VS Code itself does not come in Swedish, so its locale alone would never choose Swedish.
  protected override getLocale(): string {
    const locale = vscode.workspace.getConfiguration("svlint").get<string>("locale", "auto");
    return locale === "auto" ? super.getLocale() : locale;
  }
}
