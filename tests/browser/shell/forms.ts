import type { Page } from '@playwright/test';

/** Fills fields by their labels, and presses the form's button. */
export async function submit(page: Page, button: string, values: Record<string, string> = {}) {
  for (const [label, value] of Object.entries(values))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: button, exact: true }).click();
}

export const newUser = (name: string) => ({
  'First name': name,
  'Last name': 'Sample',
  Username: name.toLowerCase(),
  Email: `${name.toLowerCase()}@example.com`,
  Birthdate: '1990-01-01',
  Password: 'first-password',
  'Confirm Password': 'first-password',
});
