#pragma once

#include "projections/hall/meter.h"
#include "projections/reading.h"
#include "schemas/hall_api.h"

namespace baize::hall {

inline constexpr std::uint16_t countdown_runs_out = 1000;

Outcome<const HallTable*> find_table(const Reading& at, HallTableId id);
Outcome<const Session*> find_session(const Reading& at, HallSessionId id);
/// In the order they were added.
std::vector<const HallTable*> tables_of(const Reading& at);

/// Its tariff, with its own rate.
Tariff tariff_of(const RowSource& rows, const HallTable& table);
SessionStatus status_of(const RowSource& rows, const Session& session);

SessionView view_of(const Reading& at, const Session& session);
TableView view_of(const Reading& at, const HallTable& table);

Outcome<Tariffs> list_tariffs(const Reading& at, const ListTariffs& query);
Outcome<Tables> list_tables(const Reading& at, const ListTables& query);
Outcome<TableView> show_table(const Reading& at, const ShowTable& query);
Outcome<SessionView> show_session(const Reading& at, const ShowSession& query);
Outcome<Monitor> show_monitor(const Reading& at, const ShowMonitor& query);

std::optional<std::string> label_table(const RowSource& rows, const Secrets&, AnyId id);

}  // namespace baize::hall
