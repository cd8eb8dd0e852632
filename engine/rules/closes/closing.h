#pragma once

#include <map>
#include <span>
#include <string>

#include "engine/rules/context.h"
#include "schemas/closes.h"

namespace baize::closes {

/// The rows that a close vouches for: every account with a balance. They come from postings alone,
/// so anyone who has the events can work them out again. docs/log-format.md gives their text.
class Ledgers {
 public:
  /// An account's name, and its currency.
  using Key = std::pair<std::string, std::string>;

  Ledgers() = default;
  explicit Ledgers(const RowSource& rows);

  void post(std::span<const Posting> postings, const Currency& currency);
  /// False for text that is no row.
  bool add_row(std::string_view text);

  [[nodiscard]] std::vector<std::string> rows() const;
  [[nodiscard]] std::string hash() const;
  [[nodiscard]] const std::map<Key, Money>& balances() const { return balances_; }

 private:
  std::map<Key, Money> balances_;
};

/// What a close at this position would say of the rows of `source`.
DayClosed close_of(const RowSource& source, Day day, Position position);

/// Records the last event of the booking day that `at` is on.
void close_day(Context& at);

}  // namespace baize::closes
