import * as vscode from "vscode";

const english = {
  starting: "svlint is starting.",
  running: "svlint is running.",
  off: "svlint is turned off by the setting svlint.enable.",
  stopped: "svlint has stopped. Click to restart it.",
  offLabel: "off",
  stoppedLabel: "stopped",
  checkingWorkspace: "svlint is checking the workspace",
  cannotStart: (program: string, reason: string) => `svlint cannot start ${program}: ${reason}.`,
  missing: "there is no such program",
  notExecutable: "it is not executable",
  notSvlint: "it is not svlint, the Swedish proofreader",
  damaged: "it is damaged, or it is not svlint, the Swedish proofreader",
  noAnswer: "it did not answer as a language server",
  openSetting: "Open Setting",
  showLog: "Show Log",
};

const swedish: typeof english = {
  starting: "svlint startar.",
  running: "svlint är igång.",
  off: "svlint är avstängt med inställningen svlint.enable.",
  stopped: "svlint har stannat. Klicka för att starta om.",
  offLabel: "av",
  stoppedLabel: "har stannat",
  checkingWorkspace: "svlint granskar arbetsytan",
  cannotStart: (program, reason) => `svlint kan inte starta ${program}: ${reason}.`,
  missing: "programmet finns inte",
  notExecutable: "filen är inte körbar",
  notSvlint: "det är inte korrekturläsaren svlint",
  damaged: "programmet är skadat, eller så är det inte korrekturläsaren svlint",
  noAnswer: "det svarade inte som en språkserver",
  openSetting: "Öppna inställningen",
  showLog: "Visa loggen",
};

/** VS Code itself does not come in Swedish, so its own locale would never choose it. */
export function locale(): string {
  const chosen = vscode.workspace.getConfiguration("svlint").get<string>("locale", "auto");
  return chosen === "auto" ? vscode.env.language : chosen;
}

/** The extension's own messages. Those about documents come from the server. */
export function messages(): typeof english {
  return /^sv\b/.test(locale()) ? swedish : english;
}
