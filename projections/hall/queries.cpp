#include "projections/counter/counter.h"
#include "projections/hall/hall.h"
#include "projections/invoice/figures.h"
#include "projections/players/players.h"
#include "projections/terms/terms.h"
#include "schemas/booking.h"
#include "schemas/organisation.h"

namespace baize::hall {
namespace {

Meter meter_now(const Reading& at, const Session& session) {
  return read_meter(session, at.now, terms::rounding_of(terms::settings_of(at)));
}

bool is_metering(const Session& session) {
  return !session.stopped_at && !is_paused(session) && !is_countdown(session);
}

/// The next second costs just its share of the hourly rate.
bool is_rising(const Session& session, const Meter& meter) {
  const Tariff& tariff = session.tariff;
  const bool leaps =
      tariff.block_minutes > 0 || (meter.billed.seconds == 0 && tariff.minimum_minutes > 0);
  return is_metering(session) && meter.covered_seconds == 0 && !leaps;
}

std::optional<Instant> steady_until(const Reading& at, const Session& session) {
  if (!is_metering(session)) return std::nullopt;
  const auto band_ends = rate_holds_until(session.tariff, at.now, session.time_zone);
  const Meter meter = meter_now(at, session);
  if (is_rising(session, meter)) return band_ends;
  const Instant uncovered =
      Instant{} + seconds(in_seconds(at.now - Instant{}) + meter.covered_seconds + 1);
  return std::min(uncovered, band_ends.value_or(uncovered));
}

}  // namespace

Outcome<const HallTable*> find_table(const Reading& at, HallTableId id) {
  const auto* table = at.rows.find<HallTable>(id);
  if (!table || table->venue_id != at.venue_id) return not_found("table_id");
  return table;
}

Outcome<const Session*> find_session(const Reading& at, HallSessionId id) {
  const auto* session = at.rows.find<Session>(id);
  if (!session || session->venue_id != at.venue_id) return not_found("session_id");
  return session;
}

std::vector<const HallTable*> tables_of(const Reading& at) {
  std::vector<const HallTable*> tables;
  if (const auto* hall = at.rows.find<Hall>(at.venue_id)) {
    for (const HallTableId id : hall->table_ids) tables.push_back(&at.rows.get<HallTable>(id));
  }
  return tables;
}

Tariff tariff_of(const RowSource& rows, const HallTable& table) {
  Tariff tariff = rows.get<Tariff>(table.venue_id, table.setup.tariff_id);
  tariff.hourly_rate = table.setup.hourly_rate.value_or(tariff.hourly_rate);
  return tariff;
}

SessionStatus status_of(const RowSource& rows, const Session& session) {
  if (!session.stopped_at)
    return is_paused(session) ? SessionStatus::paused : SessionStatus::active;
  if (session.forced) return SessionStatus::ended;
  const bool is_unpaid =
      session.invoice_id && is_open(rows.get<invoice::Invoice>(*session.invoice_id));
  return is_unpaid ? SessionStatus::checked_out : SessionStatus::completed;
}

SessionView view_of(const Reading& at, const Session& session) {
  const Meter meter = meter_now(at, session);
  SessionView view{.id = session.id,
                   .table_id = session.table_id,
                   .table = at.rows.get<HallTable>(session.table_id).setup.name,
                   .status = status_of(at.rows, session),
                   .started_at = session.started_at,
                   .stopped_at = session.stopped_at,
                   .as_at = session.stopped_at.value_or(at.now),
                   .played_seconds = meter.played_seconds,
                   .billed_seconds = session.billed_seconds,
                   .charge = session.charge,
                   .is_rising = is_rising(session, meter),
                   .player_id = session.player_id,
                   .attached_at = session.attached_at,
                   .invoice_id = session.invoice_id};
  if (is_countdown(session)) view.seconds_left = package_seconds(session) - meter.played_seconds;
  if (!session.stopped_at) {
    view.billed_seconds = meter.billed.seconds + package_seconds(session);
    view.charge = meter.billed.charge + package_charge(session);
    if (!view.seconds_left)
      view.hourly_rate = hourly_rate_at(session.tariff, at.now, session.time_zone);
    if (const auto* tab = counter::tab_of(at, id_cast(session.id))) {
      view.tab_id = tab->id;
      view.tab = tab->bill.figures.payable;
    }
  }
  for (const Sold& sold : session.packages) view.packages.push_back(sold.package.name);
  if (session.player_id) view.player_name = players::get_player(at.rows, *session.player_id).name;
  if (const auto* arrival = at.rows.find<booking::Arrival>(session.id)) {
    const auto& guest = at.rows.get<booking::Booking>(arrival->booking_id).plan.guest;
    if (guest) view.guest_name = guest->name;
  }
  for (const PlayerId id : session.player_ids) {
    view.players.push_back({id, players::get_player(at.rows, id).name});
  }
  return view;
}

TableView view_of(const Reading& at, const HallTable& table) {
  const Setup& setup = table.setup;
  const std::string& zone = at.rows.get<organisation::Venue>(table.venue_id).zone;
  const Tariff tariff = tariff_of(at.rows, table);
  TableView view{.id = table.id,
                 .name = setup.name,
                 .type = setup.type,
                 .zone = setup.zone,
                 .status = table.status,
                 .note = table.note,
                 .tariff_id = setup.tariff_id,
                 .hourly_rate = setup.hourly_rate,
                 .rate_now = hourly_rate_at(tariff, at.now, zone),
                 .session_id = table.session_id};
  const auto* session = table.session_id ? &at.rows.get<Session>(*table.session_id) : nullptr;
  if (session) view.session = view_of(at, *session);
  view.steady_until = session ? steady_until(at, *session) : rate_holds_until(tariff, at.now, zone);
  if (!table.last_session_id) return view;

  const auto& last = at.rows.get<Session>(*table.last_session_id);
  if (status_of(at.rows, last) == SessionStatus::checked_out) {
    view.unpaid_invoice_id = last.invoice_id;
  } else if (last.invoice_id && !table.was_marked && table.status == TableStatus::available) {
    view.status = TableStatus::checkedout;
  }
  return view;
}

Outcome<Tariffs> list_tariffs(const Reading& at, const ListTariffs&) {
  return Tariffs{copies(at.rows.scan(under<Tariff>(at.venue_id), no_limit)),
                 copies(at.rows.scan(under<Package>(at.venue_id), no_limit))};
}

Outcome<Tables> list_tables(const Reading& at, const ListTables&) {
  Tables list;
  for (const HallTable* table : tables_of(at)) list.tables.push_back(view_of(at, *table));
  return list;
}

Outcome<TableView> show_table(const Reading& at, const ShowTable& query) {
  return find_table(at, query.table_id).map([&](const HallTable* table) {
    return view_of(at, *table);
  });
}

Outcome<SessionView> show_session(const Reading& at, const ShowSession& query) {
  return find_session(at, query.session_id).map([&](const Session* session) {
    return view_of(at, *session);
  });
}

Outcome<Monitor> show_monitor(const Reading& at, const ShowMonitor&) {
  Monitor monitor{at.rows.get<organisation::Venue>(at.venue_id).name, at.now};
  for (const HallTable* table : tables_of(at)) {
    if (table->status == TableStatus::inactive) continue;
    const TableView view = view_of(at, *table);
    PublicTable shown{view.id, view.name, view.type, view.zone, table->status};
    if (table->status == TableStatus::available) shown.rate_now = view.rate_now;
    if (view.session) {
      shown.played_seconds = view.session->played_seconds;
      shown.seconds_left = view.session->seconds_left;
      shown.paused = view.session->status == SessionStatus::paused;
    }
    monitor.tables.push_back(std::move(shown));
  }
  return monitor;
}

std::optional<std::string> label_table(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* table = rows.find<HallTable>(id_cast<HallTableId>(id));
  return table ? std::optional(table->setup.name) : std::nullopt;
}

}  // namespace baize::hall
