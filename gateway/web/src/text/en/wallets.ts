export const wallets = {
  title: 'Wallet',
};
