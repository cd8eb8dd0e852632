// The replay's parts, by the names on them.
import type { Page } from 'playwright-core';
import { card } from './screen';

export const stage = (page: Page) => card(page, 'The screens at this moment');
export const clock = (page: Page) => page.locator('.replay-clock > strong');
export const scrubber = (page: Page) => page.getByRole('slider', { name: 'Moment' });
export const told = (page: Page) => page.locator('.event > summary > span');
/** The events of the moment that is shown. */
export const justNow = (page: Page) => page.locator('[aria-current=step] summary > span');
/** Who, when and from where, of the event that is open. */
export const facts = (page: Page) => page.locator('.event[open] .facts > dd');
