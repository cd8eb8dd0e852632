#include "events/postings.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>

#include "events/errors.h"
#include "events/text.h"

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
    Heading{wallet_held, "wallet:held", liability},
    Heading{promotion_bonus_credit, "promotion:bonus_credit", expense, ""},
    Heading{promotion_rewards, "promotion:rewards", expense, ""},
    Heading{promotion_redemptions, "promotion:redemptions", expense},
    Heading{promotion_comps, "promotion:comps", expense},
    Heading{promotion_overlays, "promotion:overlays", expense},
    Heading{promotion_rakeback, "promotion:rakeback", expense, ""},
    Heading{tournament_prize_pools, "tournament:prize_pools", liability, "Tournament"},
    Heading{tournament_fees, "tournament:fees", revenue},
    Heading{audit_adjustments, "audit:adjustments", expense, ""},
    Heading{feed_funds, "feed:funds", asset, "Feed"},
    Heading{feed_stacks, "feed:stacks", liability, "Feed"},
    Heading{feed_rake, "feed:rake", revenue, "Feed"},
    Heading{feed_insurance, "feed:insurance", revenue, "Feed"},
    Heading{feed_unclaimed, "feed:unclaimed", liability, "Feed"},
    Heading{feed_suspense, "feed:suspense", asset, "Feed"},
    Heading{feed_write_offs, "feed:write_offs", expense, "Feed"},
    Heading{chain_venues, "chain:venues", asset},
    Heading{chain_late_captures, "chain:late_captures", expense},
    Heading{chain_restorations, "chain:restorations", asset, ""},
    Heading{rental_deposits, "rental:deposits", liability},
    Heading{rental_forfeits, "rental:forfeits", revenue},
    Heading{opening_balances, "opening:balances", asset, ""},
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
  std::bitset<256> seen;
  for (const Posting& first : postings) {
    const auto unit = static_cast<std::size_t>(first.unit);
    if (seen.test(unit)) continue;
    seen.set(unit);
    Money sum;
    for (const Posting& leg : postings) sum += leg.unit == first.unit ? leg.amount : Money{};
    if (!sum.is_zero()) return false;
  }
  return true;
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
  std::string code = currency_of(unit, money);
  if (is_foreign(unit)) return *find_currency(code);
  return {std::move(code), unit == Unit::money || unit == Unit::chips ? money.exponent : 0};
}

std::optional<Unit> unit_of(std::string_view code, const Currency& money) {
  if (code == money.code) return Unit::money;
  if (!find_currency(code)) return std::nullopt;
  return static_cast<Unit>(Unit_choices.find(lower_case(code))->value);
}

}  // namespace baize
