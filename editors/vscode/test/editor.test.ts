import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { withEditor } from "./code-server";
import {
  line,
  openActions,
  pointAtFinding,
  problemCount,
  quickFix,
  runCommand,
  session,
  squiggles,
  status,
  typeAtEnd,
  underlined,
  watchProblemCount,
} from "./workbench";

const files = {
  "första sidan.md": "Hej 😀! Vi har en hus.\n",
  "svlint.toml": "# Vår egen kommentar.\n",
  "kod.kt": 'val text = "Vi har en hus."\n',
  "hej.brev": "Vi har en hus.\n",
  "bok.ipynb": JSON.stringify({
    cells: [
      { cell_type: "code", metadata: {}, outputs: [], source: ["Vi har en bord."] },
      { cell_type: "markdown", metadata: {}, source: ["Vi har ett bil."] },
    ],
    metadata: {},
    nbformat: 4,
    nbformat_minor: 2,
  }),
  "SKILL.md": "Hon köpte ett stol.\n",
  // Were this obeyed, the server would not start.
  ".vscode/settings.json": JSON.stringify({ "svlint.path": "/chosen/by/the/workspace" }),
};

void test("svlint in VS Code", (t) =>
  withEditor(files, async (editor) => {
    const { page, workspace } = editor;
    const { step, found, clean, open } = session(t, page);

    await step("starts its own server in an untrusted workspace that names another", async () => {
      await status(page, "svlint checks this file").first().waitFor();
      await status(page, "Restricted Mode").first().waitFor();
    });

    await step("underlines the wrong word after an emoji", async () => {
      await found();
      assert.equal(await underlined(line(page, /Vi\shar/), squiggles(page)), "en");
    });

    await step("gives the finding and its fix on hover", async () => {
      await pointAtFinding(page);
      await page.locator(".monaco-hover strong", { hasText: "en-ett" }).waitFor();
      await page.locator(".monaco-hover p", { hasText: "Fix: en → ett" }).waitFor();
    });

    await step("applies a fix, and the finding goes", async () => {
      await quickFix(page, /en → ett/);
      await line(page, /Vi\shar\sett\shus\./).waitFor();
      await clean();
    });

    await step("finds an error as it is typed", async () => {
      await typeAtEnd(page, "\nHon köpte ett stol.");
      await found();
      assert.equal(await underlined(line(page, /Hon\sköpte/), squiggles(page)), "ett");
    });

    await step("turns a rule off, in Swedish", async () => {
      editor.setUserSettings({ "svlint.locale": "sv" });
      await runCommand(page, "View: Toggle Problems");
      await page.locator(".markers-panel", { hasText: "skriv" }).waitFor();
      await found();
      await quickFix(page, /Stäng av/);
      await clean();
      const config = fs.readFileSync(path.join(workspace, "svlint.toml"), "utf8");
      assert.match(config, /^# Vår egen kommentar\.\n[^]*en-ett/);
    });

    await step("notices that svlint.toml changed", async () => {
      fs.writeFileSync(path.join(workspace, "svlint.toml"), "");
      await found();
    });

    const onDisk = (name: string) => fs.readFileSync(path.join(workspace, name), "utf8");
    const typeAndSave = async (text: string) => {
      await typeAtEnd(page, text);
      await page.locator(".tab.active.dirty").waitFor();
      await page.keyboard.press("Control+s");
      await page.locator(".tab.active.dirty").waitFor({ state: "detached" });
    };

    await step("fixes on save, but not the sentence of a half-typed word", async () => {
      editor.setUserSettings({
        "svlint.locale": "sv",
        "editor.codeActionsOnSave": { "source.fixAll.svlint": "explicit" },
      });
      await runCommand(page, "View: Toggle Problems");
      await open("SKILL.md");
      await found();
      await typeAndSave("Vi har en program");
      assert.equal(onDisk("SKILL.md"), "Hon köpte en stol.\nVi har en program");
    });

    await step("leaves alone a file that the command skips", async () => {
      await open("kod.kt");
      await page.locator(".statusbar", { hasText: "svlint: okänt format" }).waitFor();
      await typeAndSave("// Slut.");
      assert.match(onDisk("kod.kt"), /en hus/);
    });

    await step("checks a file that an override gives a format", async () => {
      await open("hej.brev");
      await clean();
      const override = '[[overrides]]\npaths = ["*.brev"]\nformat = "text"\n';
      fs.writeFileSync(path.join(workspace, "svlint.toml"), override);
      await found();
    });

    await step("says what it recorded", async () => {
      await quickFix(page, /Godta/);
      await page.locator(".notification-toast", { hasText: "”ett hus”" }).waitFor();
      await clean();
      fs.writeFileSync(path.join(workspace, "svlint.toml"), "");
      await open("första sidan.md");
      await found();
    });

    const missing = path.join(workspace, "..", "svlint");
    const failure = page.locator(".notification-toast", { hasText: "svlint cannot start" });
    await step("says why the server cannot start", async () => {
      editor.setUserSettings({ "svlint.path": "~/svlint" });
      const message = `svlint cannot start ${missing}: there is no such program.`;
      await page.locator(".notification-toast", { hasText: message }).waitFor();
      await status(page, "svlint has stopped").first().waitFor();
      await clean();
    });

    await step("opens the setting in a remote window", async () => {
      await failure.getByText("Open Setting").click();
      await page.locator('.setting-item-contents[data-key="svlint.path"]').waitFor();
      await page.getByRole("button", { name: /^Close Modal/ }).click();
      await runCommand(page, "svlint: Restart Server");
      await failure.waitFor();
    });

    await step("restarts on command", async () => {
      const installed = fs.readdirSync(editor.extensions).find((name) => name.startsWith("svlint"));
      fs.symlinkSync(path.join(editor.extensions, installed ?? "", "server/svlint"), missing);
      await runCommand(page, "svlint: Restart Server");
      await failure.waitFor({ state: "detached" });
      await open("första sidan.md");
      await found();
    });

    await step("checks a buffer that has no file", async () => {
      await runCommand(page, "File: New Untitled Text File");
      await clean();
      await typeAtEnd(page, "Skapa ett fil.");
      await found();
      assert.equal(await underlined(line(page, /Skapa/), squiggles(page)), "ett");
    });

    await step("checks a notebook's Markdown cells, and not its code", async () => {
      await open("bok.ipynb");
      await line(page, /en\sbord/).waitFor();
      await runCommand(page, "View: Focus Problems");
      const problems = page.locator(".markers-panel");
      await problems.getByText(/en bil/).waitFor();
      assert.doesNotMatch(await problems.innerText(), /ett bord/);
    });
  }));

const book = {
  "kapitel.md": "Vi har en hus. Jag tror att dem kommer sen.\n\n",
  "del/stol.md": "Hon köpte ett stol.\n",
  "arkiv/bil.md": "Vi har ett bil.\n",
  "svlint.toml": 'exclude = ["arkiv"]\n',
};

void test("a workspace in VS Code", (t) =>
  withEditor(book, async (editor) => {
    const { page, workspace } = editor;
    const { step, open } = session(t, page);
    const write = (name: string, text: string) => {
      fs.writeFileSync(path.join(workspace, name), text);
    };
    const statusBar = (text: string) => page.locator(".statusbar-item", { hasText: text });

    await step("puts the actions for the finding under the cursor first", async () => {
      await problemCount(page, 2).waitFor();
      await squiggles(page).nth(1).waitFor();
      const first = squiggles(page).first();
      const isDem = (await underlined(line(page, /Jag\stror/), first)) === "dem";
      const menu = await openActions(page, isDem ? first : squiggles(page).last());
      assert.equal((await menu.first().innerText()).trim(), "dem → de");
      assert.equal(await menu.filter({ hasText: "→" }).count(), 1);
      await page.keyboard.press("Escape");
    });

    await step("says nothing about a sentence while it is typed", async () => {
      const counts = await watchProblemCount(page);
      await page.keyboard.press("Control+End");
      await page.keyboard.type("Vi har köpt en programvara som är bra. ", { delay: 60 });
      await page.keyboard.type("Vi har en bord.", { delay: 60 });
      await problemCount(page, 3).waitFor();
      assert.deepEqual(await counts(), [3]);
    });

    await step("and says it when the cursor leaves", async () => {
      await page.keyboard.type(" Vi har en fönster");
      await page.keyboard.press("Control+Home");
      await problemCount(page, 4).waitFor();
      await runCommand(page, "File: Revert File");
      await problemCount(page, 2).waitFor();
    });

    const problems = page.locator(".markers-panel");
    await step("lists the files that are not open, on command", async () => {
      await runCommand(page, "svlint: Check Workspace");
      await page.locator(".notification-toast", { hasText: "2 files: 3 findings" }).waitFor();
      await problems.getByText("stol.md").waitFor();
      await problemCount(page, 3).waitFor();
    });

    await step("follows them as they are created, changed and deleted", async () => {
      write("del/ny.md", "Vi har en bord.\n\nVi har ett bil.\n");
      await problemCount(page, 5).waitFor();
      write("del/ny.md", "Vi har en bord.\n");
      await problemCount(page, 4).waitFor();
      fs.rmSync(path.join(workspace, "del/ny.md"));
      await problemCount(page, 3).waitFor();
    });

    await step("keeps a file's findings when it is closed", async () => {
      await runCommand(page, "View: Close All Editors");
      await status(page, "svlint is running").first().waitFor();
      write("svlint.toml", "");
      await problemCount(page, 4).waitFor();
      await problems.getByText("kapitel.md").waitFor();
    });

    await step("goes back to open files on command, and the setting keeps it on", async () => {
      await open("kapitel.md");
      await runCommand(page, "svlint: Check Open Files Only");
      await problemCount(page, 2).waitFor();
      editor.setUserSettings({ "svlint.checkWorkspace": true });
      await problemCount(page, 4).waitFor();
    });

    await step("tells in the status bar why a file is not checked", async () => {
      write("svlint.toml", 'exclude = ["kapitel.md"]\n');
      await statusBar("svlint: excluded").waitFor();
      write("svlint.toml", '[rules]\nen-et = "off"\n');
      await statusBar("svlint: error in svlint.toml").waitFor();
      await page.locator(".notification-toast", { hasText: /^svlint.toml:2: .*en-et/ }).waitFor();
    });

    await step("leads to the broken configuration, which keeps its error", async () => {
      await statusBar("svlint: error in svlint.toml").click();
      await page.locator(".tab.active", { hasText: "svlint.toml" }).waitFor();
      await problemCount(page, 1).waitFor();
      assert.match(await underlined(line(page, /en-et/), squiggles(page).first()), /^en-et/);
    });

    await step("says in Swedish that a program in the home folder is missing", async () => {
      editor.setUserSettings({ "svlint.locale": "sv", "svlint.path": "${userHome}/saknas" });
      const program = path.join(workspace, "..", "saknas");
      const hasText = `svlint kan inte starta ${program}: programmet finns inte.`;
      await page.locator(".notification-toast", { hasText }).waitFor();
      await statusBar("svlint: har stannat").waitFor();
    });
  }));
