// What a user sees and does in VS Code's window.
import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";

export const squiggles = (page: Page) => page.locator(".squiggly-error, .squiggly-warning");
export const line = (page: Page, text: RegExp) => page.locator(".view-line", { hasText: text });
export const status = (page: Page, label: string) =>
  page.locator(`.statusbar [aria-label^="${label}"]`);

/** The characters of a line that are drawn above a squiggle. */
export async function underlined(row: Locator, squiggle: Locator): Promise<string> {
  const box = await squiggle.boundingBox();
  assert.ok(box);
  return row.evaluate((element, { x, width }) => {
    let text = "";
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
      for (let i = 0; i < (node.textContent ?? "").length; i++) {
        const range = new Range();
        range.setStart(node, i);
        range.setEnd(node, i + 1);
        const { left, right } = range.getBoundingClientRect();
        if (x < (left + right) / 2 && (left + right) / 2 < x + width) {
          text += range.toString();
        }
      }
    }
    return text;
  }, box);
}

export async function pointAtFinding(
  page: Page,
  squiggle = squiggles(page).first(),
): Promise<{ x: number; y: number }> {
  const box = await squiggle.boundingBox();
  assert.ok(box);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await page.mouse.move(point.x, point.y);
  return point;
}

export async function quickFix(page: Page, title: RegExp): Promise<void> {
  const { x, y } = await pointAtFinding(page);
  await page.mouse.click(x, y);
  const action = page.locator(".action-widget .monaco-list-row.action", { hasText: title }).first();
  // On a busy machine, the request that follows the click can cancel the one for the key.
  await page.keyboard.press("Control+.");
  await action.waitFor({ timeout: 10_000 }).catch(() => page.keyboard.press("Control+."));
  // The menu ignores the mouse until it has moved.
  await action.hover({ force: true });
  await action.click();
}

export async function typeAtEnd(page: Page, text: string): Promise<void> {
  await page.keyboard.press("Control+End");
  await page.keyboard.type(text);
}

export async function runCommand(page: Page, title: string): Promise<void> {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(`>${title}`);
  await page.locator(".quick-input-list-entry", { hasText: title }).first().click();
}
