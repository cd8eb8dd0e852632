import type { terms } from '@api';
import type { Server } from './server';

/** Sells one thing to a walk-in customer, paid in full, and returns the invoice's id. */
export async function sell(
  server: Server,
  amount: number,
  method: terms.Method = 'cash',
  reference?: string,
) {
  const lines = [{ description: 'Cue', unit_price: amount }];
  const { id } = await server.api('POST /api/v1/invoices', { lines });
  await server.api('POST /api/v1/invoices/{invoice_id}/payments', {
    invoice_id: id,
    tenders: [{ method, amount, reference }],
  });
  return id;
}
