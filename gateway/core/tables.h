#pragma once

#include <map>

#include "engine/log/reader.h"
#include "gateway/core/database.h"
#include "projections/overlay.h"
#include "schemas/closes.h"

namespace baize::core {

/// What some events make of the `baize` schema. Nothing here works anything out: the journal is the
/// postings, and the rest is the reducers' rows, laid flat.
class Tables {
 public:
  Tables(pg::Connection& database, const Store& store) : database_(database), store_(store) {}

  /// Empties them of the store.
  void clear();

  /// `rows` have taken it in.
  void add(const RowSource& rows, std::int64_t origin, const Event& event);
  void add_close(const Envelope& envelope, const closes::DayClosed& close, bool balances_agree);
  /// With the rows that the events changed, which lie over `before`.
  void write(const RowSource& before, const Overlay& changes);

 private:
  void add_tenders(std::int32_t origin, const Event& event);
  void write_totals();

  pg::Connection& database_;
  const Store& store_;
  std::optional<Currency> currency_;

  pg::Copy journal_{"baize.journal"};
  pg::Copy tenders_{"baize.tenders"};
  pg::Copy closes_{"baize.closes"};
  pg::Copy close_totals_{"baize.close_totals"};
  std::map<std::tuple<VenueId, Day, Ledger, Unit>, std::int64_t> totals_;
};

}  // namespace baize::core
