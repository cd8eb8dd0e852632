#include "engine/rules/closes/closing.h"

#include <fmt/core.h>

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

std::vector<Total> totals_of(const RowSource& rows, const Close* before) {
  const Currency currency = organisation::currency_of(rows);
  std::map<Ledgers::Key, Total> totals;
  const auto total_for = [&](const Ledgers::Key& key) -> Total& {
    return totals.try_emplace(key, Total{key.first, key.second}).first->second;
  };
  for (const Balance* balance : rows.scan(under<Balance>(), no_limit)) {
    Total& total =
        total_for({name_of(Account{balance->ledger}), currency_of(balance->unit, currency)});
    add_wrapping(total.running, balance->amount.minor());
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
    if (!amount.is_zero())
      texts.push_back(fmt::format("{} {} {}", key.first, key.second, amount.minor()));
  }
  std::ranges::sort(texts);
  return texts;
}

std::string Ledgers::hash() const {
  merkle::Frontier tree;
  for (const std::string& row : rows()) tree.append(merkle::leaf_hash(row));
  return to_hex(merkle::bytes_of(tree.root()));
}

void close_day(Context& at) {
  const Close* before = last_close(at.rows);
  const Ledgers ledgers(at.rows);
  at.record(DayClosed{.day = at.today(),
                      .events = at.next_position() - 1 - (before ? before->position : 0),
                      .totals = totals_of(at.rows, before),
                      .rows = std::ssize(ledgers.balances()),
                      .rows_hash = ledgers.hash()});
}

}  // namespace baize::closes
