#pragma once

#include <string>

#include "events/postings.h"
#include "projections/rows.h"
#include "schemas/audit.h"

namespace baize {

template <class Kind>
audit::Finding finding_about(Id<Kind> subject, audit::Check check, Money difference,
                             std::optional<Day> day, const std::string& message) {
  return {.message = message,
          .check = check,
          .subject_id = id_cast(subject),
          .difference = difference,
          .day = day};
}

/// Where an area says what its own rows make of the money, to be compared with the journal.
class Audit {
 public:
  explicit Audit(const RowSource& source) : rows(source) {}
  virtual ~Audit() = default;

  /// Adds to the balance that the account ought to have.
  void expect(Account account, Money amount, Unit unit = Unit::money) {
    add_to({account, unit}, amount);
  }

  /// A difference in the world, correctly recorded.
  virtual void notice(audit::Finding finding) = 0;
  /// A disagreement within the books themselves.
  virtual void fault(audit::Finding finding) = 0;

  /// Visits a whole table in bounded memory. Rows found during a visit last only for that visit.
  template <class Row, class Visit>
  void each(Visit visit) {
    constexpr std::size_t page_size = 256;
    for (auto range = under<Row>();; release()) {
      const auto page = rows.scan(range, page_size);
      for (const Row* row : page) visit(*row);
      if (page.size() < page_size) return;
      range.keys.first = page.back()->own_key().next();
    }
  }

  const RowSource& rows;

 protected:
  using Holding = std::pair<Account, Unit>;

 private:
  virtual void add_to(Holding holding, Money amount) = 0;
  virtual void release() = 0;
};

}  // namespace baize
