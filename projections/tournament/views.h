#pragma once

#include "projections/tournament/standings.h"
#include "schemas/tournament_api.h"

namespace baize::tournament {

// views.cpp
Summary summary_of(const Reading& at, const Tournament& tournament);
/// Without its players.
TournamentView view_of(const Reading& at, const Tournament& tournament);
Outcome<TournamentView> show_tournament(const Reading& at, const ShowTournament& query);
Outcome<TournamentPage> list_tournaments(const Reading& at, const ListTournaments& query);
Outcome<Clocks> show_clocks(const Reading& at, const ShowClocks& query);
Outcome<TableView> show_table(const Reading& at, const ShowTable& query);

// player_views.cpp
const Sealed& name_of_player(const RowSource& rows, PlayerId player);
EntrantView view_of(const Reading& at, Standings& standings, const Entrant& entrant);
MoveView view_of(const RowSource& rows, const Move& move);
TicketView view_of(const RowSource& rows, const Ticket& ticket);
BustView view_of(const RowSource& rows, Standings& standings, const Bust& bust);
PayoutView view_of(const Payout& payout);
Outcome<const Ticket*> find_ticket(const Reading& at, TournamentId tournament, TicketId id);
Outcome<TicketView> show_ticket(const Reading& at, const ShowTicket& query);
Outcome<EntrantDetail> show_entrant(const Reading& at, const ShowEntrant& query);

// results.cpp
Outcome<Results> list_results(const Reading& at, const ListResults& query);
Outcome<Results> list_my_results(const Reading& at, const ListMyResults& query);
Outcome<Regulars> list_regulars(const Reading& at, const ListRegulars& query);
Outcome<SeasonStandings> show_season(const Reading& at, const ShowSeason& query);

}  // namespace baize::tournament
