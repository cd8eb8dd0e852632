#include "events/postings.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "events/errors.h"

namespace baize {
namespace {

struct Heading {
  Ledger ledger;
  std::string_view path;
  AccountType type;
  std::string_view holder = "Venue";
};

using enum Ledger;
using enum AccountType;

/// docs/accounts.md says what is posted to each.
constexpr std::array chart{
    Heading{home_players, "home:players", outside, "Player"},
    Heading{home_tables, "home:tables", outside, "Game"},
    Heading{cage_chips, "cage:chips", asset},
    Heading{cage_chips_outstanding, "cage:chips_outstanding", liability},
    Heading{cash_trays, "cash:trays", asset, "CashTable"},
    Heading{cash_drop_boxes, "cash:drop_boxes", asset, "CashTable"},
    Heading{cash_rake, "cash:rake", revenue},
    Heading{cash_jackpot, "cash:jackpot", liability},
    Heading{till_drawers, "till:drawers", asset, "Drawer"},
    Heading{till_safe, "till:safe", asset},
    Heading{till_variance, "till:variance", expense},
    Heading{till_card, "till:card", asset},
    Heading{till_e_wallet, "till:e_wallet", asset},
    Heading{till_bank_transfer, "till:bank_transfer", asset},
    Heading{till_tips, "till:tips", liability},
    Heading{till_paid_in, "till:paid_in", revenue},
    Heading{till_paid_out, "till:paid_out", expense},
    Heading{invoice_receivable, "invoice:receivable", asset},
    Heading{invoice_table_time, "invoice:table_time", revenue},
    Heading{invoice_sales, "invoice:sales", revenue},
    Heading{invoice_discounts, "invoice:discounts", revenue},
    Heading{invoice_service_charge, "invoice:service_charge", revenue},
    Heading{invoice_rounding, "invoice:rounding", revenue},
    Heading{invoice_refunds, "invoice:refunds", revenue},
    Heading{invoice_tax, "invoice:tax", liability},
    Heading{invoice_bad_debts, "invoice:bad_debts", expense},
    Heading{wallet_base, "wallet:base", liability, "Player"},
    Heading{wallet_bonus, "wallet:bonus", liability, "Player"},
    Heading{wallet_rewards, "wallet:rewards", liability, "Player"},
    Heading{promotion_bonus_credit, "promotion:bonus_credit", expense, ""},
    Heading{promotion_rewards, "promotion:rewards", expense, ""},
    Heading{promotion_redemptions, "promotion:redemptions", expense},
    Heading{promotion_comps, "promotion:comps", expense},
    Heading{promotion_overlays, "promotion:overlays", expense},
    Heading{tournament_prize_pools, "tournament:prize_pools", liability, "Tournament"},
    Heading{tournament_fees, "tournament:fees", revenue},
    Heading{audit_adjustments, "audit:adjustments", expense, ""},
};

const Heading& heading_of(Ledger ledger) {
  const auto* heading = std::ranges::find(chart, ledger, &Heading::ledger);
  ensure(heading != chart.end(), "a ledger has no heading");
  return *heading;
}

}  // namespace

Postings transfer(Money amount, Account credit, Account debit, Unit unit) {
  if (amount.is_zero()) return {};
  return {{debit.ledger, debit.holder, unit, amount},
          {credit.ledger, credit.holder, unit, -amount}};
}

Postings reversed(Postings postings) {
  for (Posting& leg : postings) leg.amount = -leg.amount;
  return postings;
}

bool are_balanced(std::span<const Posting> postings) {
  std::array<Money, static_cast<std::size_t>(Unit::chips) + 1> sums;
  for (const auto& leg : postings) sums.at(static_cast<std::size_t>(leg.unit)) += leg.amount;
  return std::ranges::all_of(sums, &Money::is_zero);
}

std::string name_of(Account account) {
  const std::string path(heading_of(account.ledger).path);
  return account.holder.is_nobody() ? path : path + ":" + to_text(account.holder);
}

std::optional<Account> parse_account(std::string_view name) {
  const AnyId holder = parse_id(name.substr(name.rfind(':') + 1)).value_or(AnyId{});
  for (const auto& choice : Ledger_choices.values) {
    const Account account{static_cast<Ledger>(choice.value), holder};
    if (name_of(account) == name) return account;
  }
  return std::nullopt;
}

AccountType type_of(Ledger ledger) { return heading_of(ledger).type; }

std::string_view holder_kind(Ledger ledger) { return heading_of(ledger).holder; }

std::string currency_of(Unit unit, const Currency& money) {
  if (unit == Unit::money) return money.code;
  std::string code(name_of(unit));
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter));
  return code;
}

Currency counted_in(Unit unit, const Currency& money) {
  return {currency_of(unit, money),
          unit == Unit::money || unit == Unit::chips ? money.exponent : 0};
}

}  // namespace baize
