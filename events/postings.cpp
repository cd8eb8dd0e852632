#include "events/postings.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "events/errors.h"

namespace baize {
namespace {

struct Heading {
  std::string_view path;
  std::string_view holder;
};

Heading heading_of(Ledger ledger) {
  switch (ledger) {
    case Ledger::home_players:
      return {"home:players", "Player"};
    case Ledger::home_tables:
      return {"home:tables", "Game"};
    case Ledger::cage_bank:
      return {"cage:bank", "Venue"};
    case Ledger::cage_chips_outstanding:
      return {"cage:chips_outstanding", "Venue"};
    case Ledger::cage_safe:
      return {"cage:safe", "Venue"};
    case Ledger::cage_variance:
      return {"cage:variance", "Venue"};
    case Ledger::cash_trays:
      return {"cash:trays", "CashTable"};
    case Ledger::cash_drop_boxes:
      return {"cash:drop_boxes", "CashTable"};
    case Ledger::cash_rake:
      return {"cash:rake", "Venue"};
    case Ledger::cash_jackpot:
      return {"cash:jackpot", "Venue"};
  }
  throw std::logic_error("a ledger has no heading");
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

std::string_view holder_kind(Ledger ledger) { return heading_of(ledger).holder; }

std::string currency_of(Unit unit, const Currency& money) {
  if (unit == Unit::money) return money.code;
  std::string code(name_of(unit));
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter));
  return code;
}

}  // namespace baize
