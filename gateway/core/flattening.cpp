#include "gateway/core/flattening.h"

#include "projections/cash/floor.h"
#include "projections/invoice/figures.h"
#include "projections/organisation/organisation.h"
#include "projections/waitlist/lists.h"
#include "schemas/hall.h"
#include "schemas/rake.h"
#include "schemas/tournament.h"

namespace baize::core {
namespace {

template <class Row>
std::string id_of(const Row& row) {
  return to_text(row.id);
}
std::string id_of(const tournament::Entrant& entrant) {
  return to_text(entrant.tournament_id) + "-" + to_text(entrant.player_id);
}

/// A row that changes is deleted, and copied in afresh.
struct Sheet {
  const char* deletion;
  pg::Copy rows;
  std::vector<std::string> stale;
};

class Flattening {
 public:
  Flattening(const Store& store, const RowSource& before, const RowSource& rows)
      : store_(store),
        before_(before),
        rows_(rows),
        currency_(organisation::currency_of(rows).code) {}

  void take(const RowKey& key, const Value& row) {
    take_as<cash::Session>(sessions_, key, row);
    take_as<hall::Session>(sessions_, key, row);
    take_as<tournament::Entrant>(sessions_, key, row);
    take_as<rake::Take>(rake_, key, row);
    take_as<invoice::Invoice>(invoices_, key, row);
  }

  void write(pg::Connection& database) {
    for (Sheet* sheet : {&sessions_, &rake_, &invoices_}) {
      if (!sheet->stale.empty()) database.run(sheet->deletion, store_.id, sheet->stale);
      database.copy(sheet->rows);
    }
  }

 private:
  template <class Row>
  void take_as(Sheet& sheet, const RowKey& key, const Value& row) {
    if (key.table() != Row::row_number) return;
    if (const void* was = before_.lookup(Row::schema, key))
      sheet.stale.push_back(id_of(*static_cast<const Row*>(was)));
    try {
      if (row) add(row.as<Row>());
    } catch (const Damage&) {
      return;  // An event that it rests on was withheld, which has raised an alarm already.
    }
  }

  template <class... Fields>
  void add_to(Sheet& sheet, const Fields&... fields) {
    sheet.rows.row(store_.organisation_id, store_.id, fields...);
  }

  [[nodiscard]] std::string game_of(WaitlistId list) const {
    return waitlist::game_of(rows_, list);
  }
  [[nodiscard]] std::string number_of(CashTableId table) const {
    return std::to_string(rows_.get<cash::CashTable>(table).setup.table_number);
  }

  void add(const cash::Session& session) {
    if (session.voided) return;
    add_to(sessions_, session.venue_id, id_of(session), "cash", session.player_id,
           game_of(session.waitlist_id), number_of(session.table_id), session.day,
           session.started_at, session.ended_at, currency_, cash::buyin_total(session),
           session.cashout, session.time_charged);
  }

  void add(const hall::Session& session) {
    add_to(sessions_, session.venue_id, id_of(session), "hall", session.player_id,
           session.table_type, rows_.get<hall::HallTable>(session.table_id).setup.name, session.day,
           session.started_at, session.stopped_at, currency_, Money{}, std::optional<Money>(),
           session.charge);
  }

  void add(const tournament::Entrant& entrant) {
    if (entrant.entries.empty()) return;
    const auto& played = rows_.get<tournament::Tournament>(entrant.tournament_id);
    const Instant entered = entrant.entries.front().at;
    const auto bust = entrant.entries.back().bust_id;
    const auto* out = bust ? rows_.find<tournament::Bust>(played.id, *bust) : nullptr;
    add_to(sessions_, played.venue_id, id_of(entrant), "tournament", entrant.player_id,
           played.setup.name, std::optional<std::string>(),
           organisation::business_day(rows_.get<organisation::Venue>(played.venue_id), entered),
           entered, out ? std::optional(out->at) : std::nullopt, currency_, entrant.spent,
           entrant.paid, Money{});
  }

  void add(const rake::Take& take) {
    add_to(rake_, rows_.get<cash::CashTable>(take.table_id).venue_id, id_of(take),
           name_of(take.kind), game_of(take.waitlist_id), number_of(take.table_id), take.day,
           take.at, currency_, take.rake, take.jackpot_drop, take.pot, take.hands_dealt);
  }

  void add(const invoice::Invoice& bill) {
    if (!bill.child_ids.empty()) return;
    const invoice::Figures& figures = bill.bill.figures;
    add_to(invoices_, bill.venue_id, id_of(bill), bill.parent_id, name_of(bill.status),
           bill.receipt ? std::optional(bill.receipt->number) : std::nullopt, bill.bill.player_id,
           bill.day, bill.created_at, currency_, figures.subtotal,
           figures.subtotal - invoice::after_discounts(figures), figures.service_charge,
           figures.tax, figures.rounding, figures.payable, invoice::paid(bill),
           invoice::refunded(bill));
  }

  const Store& store_;
  const RowSource& before_;
  const RowSource& rows_;
  std::string currency_;
  Sheet sessions_{"DELETE FROM baize.sessions WHERE store_id = $1 AND id = ANY ($2)",
                  pg::Copy("baize.sessions")};
  Sheet rake_{"DELETE FROM baize.rake WHERE store_id = $1 AND id = ANY ($2)",
              pg::Copy("baize.rake")};
  Sheet invoices_{"DELETE FROM baize.invoices WHERE store_id = $1 AND id = ANY ($2)",
                  pg::Copy("baize.invoices")};
};

}  // namespace

void flatten(pg::Connection& database, const Store& store, const RowSource& before,
             const Overlay& changes) {
  if (!changes.find<organisation::Organisation>()) return;
  Flattening flattening(store, before, changes);
  changes.each_change([&](const RowKey& key, const Value& row) { flattening.take(key, row); });
  flattening.write(database);
}

}  // namespace baize::core
