#pragma once

#include "engine/rules/context.h"
#include "schemas/hall_api.h"

namespace baize::hall {

// setup.cpp
Outcome<Tariff> add_tariff(Context& at, const AddTariff& command);
Outcome<Tariff> change_tariff(Context& at, const ChangeTariff& command);
Outcome<Package> add_package(Context& at, const AddPackage& command);
Outcome<Package> change_package(Context& at, const ChangePackage& command);
Outcome<TableView> add_table(Context& at, const AddTable& command);
Outcome<TableView> change_table(Context& at, const ChangeTable& command);
Outcome<TableView> mark_table(Context& at, const MarkTable& command);

// playing.cpp
Outcome<TableView> start(Context& at, const Start& command);
Outcome<SessionView> pause_session(Context& at, const PauseSession& command);
Outcome<SessionView> resume_session(Context& at, const ResumeSession& command);
Outcome<SessionView> transfer_session(Context& at, const Transfer& command);
Outcome<SessionView> attach(Context& at, const Attach& command);
Outcome<SessionView> add_player(Context& at, const AddPlayer& command);
Outcome<SessionView> remove_player(Context& at, const RemovePlayer& command);
Outcome<SessionView> sell_package(Context& at, const SellPackage& command);
Outcome<SessionView> start_meter(Context& at, const StartMeter& command);
void run_out(Context& at, AnyId session);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

/// One that is in play.
Outcome<Session> live_session(const Reading& at, HallSessionId id);
Outcome<const HallTable*> free_table(const Reading& at, HallTableId id);

// stopping.cpp
Outcome<SessionView> stop(Context& at, const Stop& command);
Outcome<SessionView> comp_session(Context& at, const CompSession& command);
Outcome<SessionView> force_end(Context& at, const ForceEnd& command);
Outcome<SessionView> reopen(Context& at, const Reopen& command);
Outcome<SessionView> correct_times(Context& at, const CorrectTimes& command);

}  // namespace baize::hall
