#pragma once

#include <fmt/format.h>

#include "engine/rules/invoice/rules.h"
#include "engine/rules/offers/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/terms/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/invoice/invoices.h"
#include "projections/wallet/wallets.h"
#include "tests/support/house.h"

namespace baize::testing {

inline Rate percent(double share) { return {static_cast<std::int64_t>(share * 10'000)}; }
inline terms::Discount off(double share) { return {percent(share)}; }
inline terms::Discount off(Money amount) { return {std::nullopt, amount}; }

inline invoice::NewLine thing(std::int64_t price, std::int64_t quantity = 1) {
  return {.description = "Thing", .unit_price = cents(price), .quantity = quantity};
}

/// A manager at a till, and one member, Mei.
struct Till : House {
  using Bill = invoice::InvoiceView;

  explicit Till(const std::string& currency = "EUR") : House({.span = 500}, currency) {
    by_manager = true;
  }

  void set(const terms::ChangeSettings& settings) { given(terms::change_settings, settings); }
  Bill bill(const std::vector<invoice::NewLine>& lines, std::optional<PlayerId> player = {}) {
    return given(invoice::raise_invoice, {lines, player});
  }
  Bill view(InvoiceId id) { return see(invoice::show_invoice, {id}); }
  Outcome<Bill> pay(InvoiceId id, terms::Method method, std::int64_t amount) {
    return when(invoice::pay, {id, {{method, cents(amount)}}});
  }
  /// By card, in full.
  Bill settle(const Bill& unpaid) {
    return accepted(pay(unpaid.id, terms::Method::card, unpaid.payable.minor()));
  }
  Outcome<invoice::Refund> refund(InvoiceId id, std::int64_t amount) {
    return when(invoice::refund, {.invoice_id = id, .amount = cents(amount), .reason = "Why"});
  }
  invoice::Refund refund_all(InvoiceId id) {
    return given(invoice::refund, {.invoice_id = id, .all = true, .reason = "Why"});
  }
  wallet::Deposit top_up(std::int64_t amount) {
    return given(wallet::make_deposit, {mei, cents(amount), terms::Method::cash});
  }
  wallet::WalletView purse() { return see(wallet::show_wallet, {mei}); }
  /// Such as "500+100", for base and bonus.
  std::string credit() { return fmt::format("{}+{}", purse().base.minor(), purse().bonus.minor()); }

  TierId make_member(const offers::AddTier& tier) {
    const TierId id = given(offers::add_tier, tier).id;
    given(players::change_player, {.player_id = mei, .tier_id = id});
    return id;
  }

  PlayerId mei = given(players::register_player, {"Mei"}).id;
};

/// The eight steps.
inline std::string steps(const invoice::InvoiceView& bill) {
  return fmt::format("{} -{} -{} -{} +{} +{} {:+} = {}", bill.subtotal.minor(),
                     bill.manual_discount.minor(), bill.coupon_discount.minor(),
                     bill.member_discount.minor(), bill.service_charge.minor(), bill.tax.minor(),
                     bill.rounding.minor(), bill.payable.minor());
}

}  // namespace baize::testing
