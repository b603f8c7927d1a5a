import type { Locator, Page } from '@playwright/test';
import { axeViolations, expect, expectNoSidewaysScroll } from '../../../support/fixtures';

/** The admin app as a manager works it. */
export class AdminScreen {
  readonly dialog;

  constructor(readonly page: Page) {
    this.dialog = page.getByRole('dialog');
  }

  panel(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  row(panel: string, text: string | RegExp) {
    return this.panel(panel).getByRole('listitem').filter({ hasText: text });
  }

  press(name: string, within: Locator | Page = this.page) {
    return within.getByRole('button', { name, exact: true }).click();
  }

  follow(name: string) {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  async menu(of: string, item: string) {
    await this.press(`Actions for ${of}`);
    await this.page.getByRole('menuitem', { name: item, exact: true }).click();
  }

  async choose(select: Locator, option: string, search?: string) {
    await select.click();
    if (search) await select.fill(search);
    const list = this.page.locator(`[id="${await select.getAttribute('aria-controls')}"]`);
    await list.getByRole('option', { name: option }).click();
  }

  field(label: string, within = this.dialog) {
    return within.getByLabel(label, { exact: true });
  }

  /** Text is typed. `[option]` is chosen, and `[option, search]` searched for first. */
  async fill(values: Record<string, string | [string, string?]>, within = this.dialog) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label, within);
      await (typeof value === 'string' ? field.fill(value) : this.choose(field, ...value));
    }
  }

  expectToast(text: string | RegExp) {
    const toasts = this.page.locator('[data-rht-toaster]');
    return expect(toasts.getByText(text, { exact: true })).toBeVisible();
  }

  /** Submits the dialog, which must close with this toast. */
  async save(toast: string | RegExp, action = 'Save') {
    await this.press(action, this.dialog);
    await this.expectToast(toast);
    await expect(this.dialog).toBeHidden();
  }

  /** Submits a form, which must stay, with each message on the field of that label. */
  async expectRefusal(messages: Record<string, string>, action = 'Save', within = this.dialog) {
    await this.press(action, within);
    for (const [label, message] of Object.entries(messages)) {
      const description = new RegExp(`^${message}`);
      await expect(this.field(label, within)).toHaveAccessibleDescription(description);
    }
  }

  /** Reads and closes what stays on screen after a save. */
  async expectWarning(text: string) {
    const note = this.page.getByRole('alert').filter({ hasText: 'Saved, but note' });
    await expect(note).toContainText(text);
    await note.getByLabel('Close', { exact: true }).first().click();
    await expect(note).toBeHidden();
  }

  async expectUsable() {
    // A busy button is dimmed, and so is a choice until its marker has slid under it.
    const sliding = '.ant-segmented-item-selected-text:not(.ant-segmented-item-selected)';
    await expect(this.page.locator(`.ant-btn-loading:visible, ${sliding}`)).toHaveCount(0);
    const violations = await axeViolations(this.page);
    const serious = violations.filter(({ impact }) => impact !== 'minor' && impact !== 'moderate');
    expect(serious, this.page.url()).toEqual([]);
    await expectNoSidewaysScroll(this.page);
  }
}
