// What a user sees and does in VS Code's window.
import assert from "node:assert/strict";
import type { TestContext } from "node:test";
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

/** Puts the cursor on a finding, opens its menu, and returns the actions. */
export async function openActions(page: Page, squiggle?: Locator): Promise<Locator> {
  const { x, y } = await pointAtFinding(page, squiggle);
  await page.mouse.click(x, y);
  const actions = page.locator(".action-widget .monaco-list-row.action");
  // On a busy machine, the request that follows the click can cancel the one for the key.
  for (let tries = 0; tries < 30 && !(await actions.first().isVisible()); tries++) {
    await page.keyboard.press("Control+.");
    await actions
      .first()
      .waitFor({ timeout: 4000 })
      .catch(() => undefined);
  }
  return actions;
}

export async function quickFix(page: Page, title: RegExp): Promise<void> {
  const action = (await openActions(page)).filter({ hasText: title }).first();
  // The menu ignores the mouse until it has moved.
  await action.hover({ force: true });
  await action.click();
}

const problemCounter = '[id="status.problems"]';

/** The status bar's counter, when its errors and warnings add up to a number. */
export function problemCount(page: Page, total: number): Locator {
  const sums = Array.from({ length: total + 1 }, (_, n) => [n, total - n].join("\\s+"));
  return page.locator(problemCounter, { hasText: new RegExp(`^\\s*(${sums.join("|")})\\s*$`) });
}

/** Returns a way to read each new total that the counter has shown since. */
export async function watchProblemCount(page: Page): Promise<() => Promise<number[]>> {
  const totals = await page.locator(problemCounter).evaluateHandle((counter) => {
    const seen: number[] = [];
    new MutationObserver(() => {
      seen.push((counter.textContent.match(/\d+/g) ?? []).reduce((sum, n) => sum + Number(n), 0));
    }).observe(counter, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  return async () => (await totals.jsonValue()).filter((total, i, all) => total !== all[i - 1]);
}

/** The moves that every test makes. */
export function session(t: TestContext, page: Page) {
  return {
    found: () => squiggles(page).first().waitFor(),
    clean: () => squiggles(page).first().waitFor({ state: "detached" }),
    open: async (name: string) => {
      await page.getByRole("treeitem", { name }).first().dblclick();
      await page.locator(".tab.active", { hasText: name }).waitFor();
    },
    /** Each step builds on the one before, so the first failure ends the test. */
    step: async (name: string, run: () => Promise<void>) => {
      let passed = false;
      await t.test(name, async () => {
        await run();
        passed = true;
      });
      assert.ok(passed, `after "${name}" the page reads:\n${await page.innerText("body")}`);
    },
  };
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
