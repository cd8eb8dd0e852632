import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { playGame } from './support/games';
import { scene } from './support/house';
import { button, field, link, seat, sees, toast } from './support/screen';

scene(
  'a Brazilian phone gets its words, amounts, refusals and events',
  async (house) => {
    const game = await playGame(house.server, 'Sexta', { Ana: [123456] });
    const page = await house.visit(`/games/${game}`, { locale: 'pt-BR' });
    await sees(seat(page, 'Ana').locator('.amount'), '−R$ 1.234,56');
    await button(page, 'Encerrar').click();
    await sees(toast(page), 'Ainda há jogadores sem cash-out.');

    await link(page.getByRole('main'), 'Histórico').click();
    await page.getByText('Ana fez um buy-in de R$ 1.234,56').waitFor();
  },
  'BRL',
);

scene('a chosen language and theme outlive a reload', async (house) => {
  const page = await house.visit('/games');
  await button(page, 'Settings').click();
  await field(page, 'Light').check();
  await field(page, 'Español').click();
  await button(page, 'Cerrar').waitFor();

  await page.reload();
  await sees(page.getByRole('heading'), 'Partidas');
  assert.equal(await page.locator('html').getAttribute('lang'), 'es');
  assert.equal(await page.locator('html').getAttribute('data-theme'), 'light');
});

scene(
  'the first load is under 250 KB compressed, with an operator’s first screen',
  async (house) => {
    const page = await house.phone();
    // Signing in loads the page again, from the browser's cache.
    const files = new Set<string>();
    page.on('request', (request) => {
      if (!request.url().includes('/api/')) files.add(new URL(request.url()).pathname);
    });
    await page.goto(house.signInLink(house.addUser('operator')));
    await page.waitForURL('**/games');
    await sees(page.getByRole('heading'), 'Games');

    const fetched = (path: string) => fetch(`http://127.0.0.1:${house.server.port}${path}`);
    const sizes = await Promise.all(
      [...files].map(async (path) => gzipSync(await (await fetched(path)).arrayBuffer()).length),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total < 250_000, `${total} bytes`);
  },
);
