/** The words on receipts and credit notes. Changing one changes every reprint. */
export const paper = {
  receipt: 'Receipt',
  creditNote: 'Credit note',
  copy: 'COPY',
  taxNumber: (number: string) => `Tax number ${number}`,
  tableTime: (table: string, time: string) => `Table time: ${table}, ${time}`,
  share: 'Share',
  comped: 'On the house',
  steps: {
    subtotal: 'Subtotal',
    manual_discount: 'Discount',
    coupon_discount: 'Coupon',
    member_discount: 'Member or offer',
    service_charge: 'Service charge',
    tax: 'Tax added',
    rounding: 'Rounding',
  },
  total: 'Total',
  taxAdded: (rate: string, base: string) => `${rate} tax on ${base}`,
  taxIncluded: (rate: string, base: string) => `Includes ${rate} tax on ${base}`,
  methods: {
    cash: 'Cash',
    card: 'Card',
    e_wallet: 'E-wallet',
    bank_transfer: 'Transfer',
    wallet: 'Wallet',
    points: 'Points',
    stamps: 'Stamps',
    tokens: 'Tokens',
  },
  scan: 'Scan to check this receipt',
  change: 'Change',
  tip: 'Tip',
  forgiven: 'No longer owed',
};

export type Paper = typeof paper;
