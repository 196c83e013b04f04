import * as vscode from "vscode";

const looks = {
  starting: { icon: "loading~spin", tooltip: "svlint is starting", command: "svlint.showLog" },
  running: { icon: "check", tooltip: "svlint is running", command: "svlint.showLog" },
  off: { icon: "circle-slash", tooltip: "svlint.enable is off", command: "svlint.showLog" },
  failed: {
    icon: "error",
    tooltip: "svlint has stopped. Click to restart it.",
    command: "svlint.restart",
  },
};

/** The server's state in the status bar. */
export class Status implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem(
    "status",
    vscode.StatusBarAlignment.Right,
  );

  show(state: keyof typeof looks): void {
    const { icon, tooltip, command } = looks[state];
    this.item.name = "svlint";
    this.item.text = `$(${icon}) svlint`;
    this.item.tooltip = tooltip;
    this.item.accessibilityInformation = { label: tooltip };
    this.item.command = command;
    this.item.backgroundColor =
      state === "failed" ? new vscode.ThemeColor("statusBarItem.errorBackground") : undefined;
    this.item.show();
  }

  dispose(): void {
    this.item.dispose();
  }
}
