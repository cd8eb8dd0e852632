#include "projections/printing/wording.h"

namespace baize::printing::words {

Phrase of(terms::Method method) {
  using terms::Method;
  switch (method) {
    case Method::cash:
      return {"Cash", "Dinheiro", "Efectivo", "Tunai", "现金"};
    case Method::card:
      return {"Card", "Cartão", "Tarjeta", "Kad", "银行卡"};
    case Method::e_wallet:
      return {"E-wallet", "Carteira digital", "Billetera digital", "E-dompet", "电子钱包"};
    case Method::bank_transfer:
      return {"Transfer", "Transferência", "Transferencia", "Pindahan", "转账"};
    case Method::wallet:
      return {"Wallet", "Carteira", "Monedero", "Dompet", "会员钱包"};
    case Method::points:
      return {"Points", "Pontos", "Puntos", "Mata", "积分"};
    case Method::stamps:
      return {"Stamps", "Selos", "Sellos", "Setem", "印花"};
    case Method::tokens:
      return {"Tokens", "Tokens", "Tokens", "Token", "代币"};
  }
  return {};
}

Phrase of(drawer::Flow flow) {
  using drawer::Flow;
  switch (flow) {
    case Flow::sales:
      return {"Sales", "Vendas", "Ventas", "Jualan", "销售"};
    case Flow::refunds:
      return {"Refunds", "Reembolsos", "Reembolsos", "Bayaran balik", "退款"};
    case Flow::deposits:
      return {"Top-ups", "Recargas", "Recargas", "Tambah nilai", "充值"};
    case Flow::deposit_refunds:
      return {"Top-ups refunded", "Recargas devolvidas", "Recargas devueltas",
              "Tambah nilai dikembalikan", "充值退款"};
    case Flow::tips:
      return {"Tips", "Gorjetas", "Propinas", "Tip", "小费"};
    case Flow::tips_paid:
      return {"Tips paid out", "Gorjetas pagas", "Propinas pagadas", "Tip dibayar", "已发小费"};
    case Flow::pay_ins:
      return {"Pay-ins", "Suprimentos", "Ingresos", "Wang masuk", "存入"};
    case Flow::pay_outs:
      return {"Pay-outs", "Sangrias", "Retiradas", "Wang keluar", "支出"};
    case Flow::cage:
      return {"Poker cage", "Caixa do pôquer", "Caja de póker", "Kaunter poker", "扑克账房"};
    case Flow::voids:
      return {"Voids", "Anulações", "Anulaciones", "Pembatalan", "作废"};
    case Flow::comps:
      return {"Comps", "Cortesias", "Cortesías", "Percuma", "免单"};
    case Flow::entries:
      return {"Tournament entries", "Entradas de torneio", "Entradas de torneo",
              "Penyertaan kejohanan", "锦标赛报名"};
    case Flow::prizes:
      return {"Tournament prizes", "Prêmios de torneio", "Premios de torneo", "Hadiah kejohanan",
              "锦标赛奖金"};
    case Flow::rental_deposits:
      return {"Rental deposits", "Cauções de aluguel", "Fianzas de alquiler", "Cagaran sewaan",
              "租借押金"};
    case Flow::rental_returns:
      return {"Rental deposits repaid", "Cauções devolvidas", "Fianzas devueltas",
              "Cagaran dipulangkan", "押金退还"};
  }
  return {};
}

Phrase of(TicketKind kind) {
  switch (kind) {
    case TicketKind::change:
      return {"CHANGE", "ALTERAÇÃO", "CAMBIO", "UBAH", "改单"};
    case TicketKind::voided:
      return {"VOID", "CANCELADO", "ANULADO", "BATAL", "退单"};
    case TicketKind::reprint:
      return {"REPRINT", "REIMPRESSÃO", "REIMPRESIÓN", "CETAK SEMULA", "重印"};
    case TicketKind::order:
      break;
  }
  return {};
}

}  // namespace baize::printing::words
