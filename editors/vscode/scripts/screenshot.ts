// Takes docs/vscode.png in real VS Code. It needs what the tests need, and a packaged extension.
import * as path from "node:path";
import { withEditor } from "../test/code-server";
import { pointAtFinding, runCommand, squiggles } from "../test/workbench";

const guide = `# Kom igång

Skapa ett **autentiseringsnyckel** innan du kör \`deploy\`.
Varje användare har sitt egen lösenord, och dem nya
inställningarna gäller direkt.

Du måste sparar filen. Hen som äger projektet får sedan
ett meddelande, och du kan följa allt i din loggen.
`;

void withEditor({ "kom-igång.md": guide }, async (editor) => {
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
  await runCommand(page, "View: Toggle Primary Side Bar Visibility");
  await runCommand(page, "View: Toggle Problems");
  await page.locator(".breadcrumbs-control").first().waitFor({ state: "hidden" });
  await page.waitForTimeout(2000); // for the layout to settle
  const { x, y } = await pointAtFinding(page, squiggles(page).last());
  await page.mouse.click(x, y);
  await page.keyboard.press("Control+.");
  await page.locator(".action-widget .monaco-list-row").first().waitFor();
  await page.screenshot({ path: path.resolve(__dirname, "../../../docs/vscode.png") });
});
