#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schemas/core.h"

namespace baize {

struct Account {
  Ledger ledger;
  AnyId holder;

  friend constexpr auto operator<=>(Account, Account) = default;
};

inline Account at_venue(Ledger ledger, VenueId venue) { return {ledger, id_cast(venue)}; }

using Postings = std::vector<Posting>;

/// Credits one account and debits another. A negative amount goes the other way.
Postings transfer(Money amount, Account credit, Account debit, Unit unit = Unit::money);

Postings reversed(Postings postings);

inline Postings& operator+=(Postings& postings, const Postings& more) {
  postings.insert(postings.end(), more.begin(), more.end());
  return postings;
}

inline Postings operator+(Postings postings, const Postings& more) { return postings += more; }

/// Whether they sum to zero in every unit.
bool are_balanced(std::span<const Posting> postings);

/// Such as "home:players:01h4...". It never holds a person's name.
std::string name_of(Account account);
std::optional<Account> parse_account(std::string_view name);

AccountType type_of(Ledger ledger);

/// The kind of thing that holds accounts in a ledger, as a schema's `ref` spells it.
std::string_view holder_kind(Ledger ledger);

/// How a unit is written: chips like money, and the rest in whole numbers.
Currency counted_in(Unit unit, const Currency& money);

/// A currency's code, or else "POINTS", "STAMPS", "TOKENS" or "CHIPS".
std::string currency_of(Unit unit, const Currency& money);
/// What counts the currency with this ISO 4217 code, in books that are kept in `money`.
std::optional<Unit> unit_of(std::string_view code, const Currency& money);
inline bool is_foreign(Unit unit) { return unit > Unit::chips; }

}  // namespace baize
