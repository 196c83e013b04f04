// Takes docs/vscode.png in real VS Code. It needs what the tests need, and a packaged extension.
import * as path from "node:path";
import { withEditor } from "../test/code-server";
import { openActions, runCommand, squiggles } from "../test/workbench";

const guide = `# Kom igång

Skapa ett **autentiseringsnyckel** innan du kör \`deploy\`.
Varje användare har sitt egen lösenord, och dem nya
inställningarna gäller direkt.

Du måste sparar filen. Hen som äger projektet får sedan
ett meddelande, och du kan följa allt i din loggen.
`;

const files = {
  "kom-igång.md": guide,
  "frågor.md": "# Vanliga frågor\n\nVar ändrar jag mitt användar namn?\n",
};

void withEditor(files, async (editor) => {
  const { page } = editor;
  await squiggles(page).first().waitFor();
  editor.setUserSettings({
    "editor.fontSize": 16,
    "editor.scrollBeyondLastLine": false,
    "editor.hover.enabled": "off",
    "editor.occurrencesHighlight": "off",
    "breadcrumbs.enabled": false,
    "workbench.activityBar.location": "hidden",
  });
  await runCommand(page, "svlint: Check Workspace");
  await runCommand(page, "View: Toggle Primary Side Bar Visibility");
  await page.locator(".markers-panel").getByText("frågor.md").waitFor();
  await runCommand(page, "Notifications: Clear All Notifications");
  await page.locator(".breadcrumbs-control").first().waitFor({ state: "hidden" });
  await page.waitForTimeout(2000); // for the layout to settle
  await openActions(page, squiggles(page).last());
  await page.screenshot({ path: path.resolve(__dirname, "../../../docs/vscode.png") });
});
