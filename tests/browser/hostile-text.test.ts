import assert from 'node:assert/strict';
import { scene } from './support/house';
import { scrubber } from './support/replay';
import { tablet } from './support/room';
import { button } from './support/screen';
import { printed } from './support/till';

const name = `=1+1 <img src=x onerror=alert(1)> "a" 'b' &amp; </script>`;

scene('a name with markup in it stays text on screens and on a receipt', async (house) => {
  const { server } = house;
  await server.api('PUT /api/v1/settings', { legal_name: name });
  const player = await server.api('POST /api/v1/players', { name });
  await server.api('POST /api/v1/items', { name, category: 'Bar', price: 400 });
  const tariff = await server.api('POST /api/v1/hall/tariffs', { name, hourly_rate: 600 });
  await server.api('POST /api/v1/hall/tables', { name: name.slice(0, 40), tariff_id: tariff.id });
  const { id } = await server.api('POST /api/v1/invoices', {
    player_id: player.id,
    lines: [{ description: name, unit_price: 400 }],
  });
  await server.api('POST /api/v1/invoices/{invoice_id}/payments', {
    invoice_id: id,
    tenders: [{ method: 'card', amount: 400 }],
  });
  await server.api('POST /api/v1/feeds', { name });

  const page = await house.visit('/players', tablet);
  for (const path of [
    '/players',
    `/players/${player.id}`,
    '/hall',
    '/online',
    '/replay',
    `/invoices/${id}`,
  ]) {
    await page.goto(path);
    if (path === '/replay') await scrubber(page).press('End');
    await page.getByText(name.slice(0, 40)).first().waitFor();
    assert.equal(await page.locator('img[src=x]').count(), 0);
  }
  await button(page, 'Receipt').click();
  const receipt = await printed(page, 'Print 80 mm');
  assert.ok(receipt.filter((line) => line.includes(name)).length >= 2, receipt.join('\n'));
});
