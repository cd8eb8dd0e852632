import assert from 'node:assert/strict';
import { amountsOf, playGame } from './support/games';
import { scene } from './support/house';
import { button, field, link, seat, sees, submit, toast } from './support/screen';

scene(
  'a screen, a refusal and events are read in Malay, and then in Chinese',
  async (house) => {
    const { server } = house;
    const tariff = await server.api('POST /api/v1/hall/tariffs', {
      name: 'Snooker',
      hourly_rate: 1800,
    });
    const table = await server.api('POST /api/v1/hall/tables', { name: '7', tariff_id: tariff.id });
    await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table.id });
    const game = await playGame(server, 'Jumaat', { Mei: [123456] });
    const page = await house.visit(`/games/${game}`);

    await button(page, 'Settings').click();
    await field(page, 'Bahasa Melayu').click();
    await button(page, 'Tutup').click();
    await sees(seat(page, 'Mei').locator('.amount'), '−RM 1,234.56');
    await button(page, 'Tamatkan permainan').click();
    await sees(toast(page), 'Ada pemain yang belum menunaikan cip.');
    await page.goto('/timeline');
    await page.getByText('Meja 7 dimulakan untuk pelanggan biasa').waitFor();
    assert.equal(await page.locator('html').getAttribute('lang'), 'ms-MY');

    await button(page, 'Tetapan').click();
    await field(page, '简体中文').click();
    await button(page, '关闭').click();
    await page.getByText('球台 7 已为散客开台').waitFor();
    assert.equal(await page.locator('html').getAttribute('lang'), 'zh-CN');

    await page.goto(`/games/${game}`);
    await button(page, '结束牌局').click();
    await sees(toast(page), '还有玩家未兑现。');
    await button(seat(page, 'Mei'), '买入').click();
    await field(page, '金额').fill('１２。５０');
    await submit(page, /^买入 ./);
    assert.deepEqual(await amountsOf(server, game), [123456, 1250]);
    await link(page.getByRole('main'), '历史').click();
    await page
      .getByRole('list')
      .getByText(/^Mei 买入 RM\s12\.50$/)
      .waitFor();
  },
  'MYR',
);
