#include "engine/rules/closes/closing.h"

#include <fmt/compile.h>

#include <algorithm>

#include "engine/log/merkle.h"
#include "events/text.h"
#include "projections/closes/closes.h"
#include "projections/organisation/organisation.h"

namespace baize::closes {
namespace {

/// Each account fits in 64 bits, but a ledger of absurd ones need not. Its total then wraps, since
/// a day that could not close would stop the books for good.
void add_wrapping(Money& total, std::int64_t amount, int sign = 1) {
  total = Money{static_cast<std::int64_t>(static_cast<std::uint64_t>(total.minor()) +
                                          (static_cast<std::uint64_t>(amount) * sign))};
}

std::string row_text(std::string_view account, std::string_view currency, Money amount) {
  return fmt::format(FMT_COMPILE("{} {} {}"), account, currency, amount.minor());
}

std::string hash_of(const std::vector<std::string>& rows) {
  merkle::Frontier tree;
  for (const std::string& row : rows) tree.append(merkle::leaf_hash(row));
  return to_hex(merkle::bytes_of(tree.root()));
}

std::vector<Total> totals_of(const std::vector<const Balance*>& balances, const Currency& currency,
                             const Close* before) {
  std::map<std::pair<Ledger, Unit>, Money> sums;
  for (const Balance* balance : balances)
    add_wrapping(sums[{balance->ledger, balance->unit}], balance->amount.minor());

  std::map<Ledgers::Key, Total> totals;
  const auto total_for = [&](const Ledgers::Key& key) -> Total& {
    return totals.try_emplace(key, Total{key.first, key.second}).first->second;
  };
  for (const auto& [of, sum] : sums) {
    Total& total = total_for({name_of(Account{of.first}), currency_of(of.second, currency)});
    add_wrapping(total.running, sum.minor());
    total.moved = total.running;
  }
  if (before) {
    for (const Total& was : before->closed.totals)
      add_wrapping(total_for({was.account, was.currency}).moved, was.running.minor(), -1);
  }
  std::vector<Total> listed;
  for (const auto& [key, total] : totals) {
    if (!total.moved.is_zero() || !total.running.is_zero()) listed.push_back(total);
  }
  return listed;
}

}  // namespace

Ledgers::Ledgers(const RowSource& rows) {
  const Currency currency = organisation::currency_of(rows);
  for (const Balance* balance : rows.scan(under<Balance>(), no_limit)) {
    const Posting all{balance->ledger, balance->holder, balance->unit, balance->amount};
    if (!all.amount.is_zero()) post({&all, 1}, currency);
  }
}

void Ledgers::post(std::span<const Posting> postings, const Currency& currency) {
  for (const Posting& leg : postings) {
    balances_[{name_of(Account{leg.ledger, leg.holder}), currency_of(leg.unit, currency)}] +=
        leg.amount;
  }
}

bool Ledgers::add_row(std::string_view text) {
  const auto words = split(text, ' ');
  const auto amount = words.size() == 3 ? parse_integer(words[2]) : std::nullopt;
  return amount && balances_.emplace(Key(words[0], words[1]), Money{*amount}).second;
}

std::vector<std::string> Ledgers::rows() const {
  std::vector<std::string> texts;
  for (const auto& [key, amount] : balances_) {
    if (!amount.is_zero()) texts.push_back(row_text(key.first, key.second, amount));
  }
  std::ranges::sort(texts);
  return texts;
}

std::string Ledgers::hash() const { return hash_of(rows()); }

DayClosed close_of(const RowSource& source, Day day, Position position) {
  const Close* before = last_close(source);
  const Currency currency = organisation::currency_of(source);
  const auto balances = source.scan(under<Balance>(), no_limit);
  // As Ledgers would give them, without its map: the writer waits for this.
  std::vector<std::string> rows;
  for (const Balance* balance : balances) {
    if (balance->amount.is_zero()) continue;
    rows.push_back(row_text(name_of(Account{balance->ledger, balance->holder}),
                            currency_of(balance->unit, currency), balance->amount));
  }
  std::ranges::sort(rows);
  return {.day = day,
          .events = position - 1 - (before ? before->position : 0),
          .totals = totals_of(balances, currency, before),
          .rows = std::ssize(rows),
          .rows_hash = hash_of(rows)};
}

void close_day(Context& at) { at.record(close_of(at.rows, at.today(), at.next_position())); }

}  // namespace baize::closes
