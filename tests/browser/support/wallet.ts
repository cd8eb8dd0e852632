import type { Server } from './server';

/** Sells a member one thing, paid for from their wallet, and returns the invoice's id. */
export async function payFromWallet(
  server: Server,
  player_id: string,
  description: string,
  unit_price: number,
): Promise<string> {
  const lines = [{ description, unit_price }];
  const { id, payable } = await server.api('POST /api/v1/invoices', { player_id, lines });
  await server.api('POST /api/v1/invoices/{invoice_id}/payments', {
    invoice_id: id,
    tenders: [{ method: 'wallet', amount: payable }],
  });
  return id;
}
