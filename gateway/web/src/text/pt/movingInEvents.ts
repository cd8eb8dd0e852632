import type { Tellings } from '../telling';

export const movingInEvents: Tellings<'moving_in'> = {
  'moving_in.member_imported': [
    'Membro importado',
    (e, s) => `O cadastro de ${s.name(e.player_id)} foi importado do caixa antigo`,
  ],
  'moving_in.balances_brought_forward': [
    'Saldos iniciais',
    (e, s) =>
      `${s.name(e.player_id)} trouxe ${s.money(e.credit)} de crédito (pontos: ${e.points}, selos: ${e.stamps})`,
  ],
  'moving_in.item_imported': [
    'Item importado',
    (e, s) => `O item ${s.name(e.item_id)} foi importado do caixa antigo`,
  ],
  'moving_in.sale_imported': [
    'Venda importada',
    (e, s) => `O caixa antigo vendeu ${s.money(e.amount)} na fatura ${e.number}`,
  ],
  'moving_in.sale_corrected': [
    'Venda importada corrigida',
    (e, s) => `A fatura ${e.number} do caixa antigo foi corrigida em ${s.signed(e.difference)}`,
  ],
  'moving_in.history_imported': [
    'Histórico de vendas importado',
    (e, s) =>
      `Foram importados ${s.money(e.amount)} em vendas do caixa antigo (faturas: ${e.invoices})`,
  ],
};
