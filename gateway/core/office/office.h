#pragma once

// What a Core answers. Every statement behind these is bounded by the caller's organisation.

#include "gateway/core/office/visit.h"
#include "gateway/routes/table.h"
#include "projections/reports/days.h"
#include "schemas/office_api.h"

namespace baize::core {

// sessions.cpp
Outcome<staff::Me> sign_in(Visit& at, const staff::SignIn& request);
Outcome<staff::Me> sign_in_by_link(Visit& at, const staff::SignInByLink& request);
Outcome<Nothing> sign_out(Visit& at, const staff::SignOut& request);
Outcome<staff::Me> show_caller(Visit& at, const staff::ShowCaller& request);

// venues.cpp
office::Venues venues_of(pg::Connection& database, OrganisationId organisation);
office::Alarms alarms_of(pg::Connection& database, OrganisationId organisation);
Outcome<office::Venues> list_venues(Visit& at, const office::ListVenues& request);
Outcome<office::Alarms> list_alarms(Visit& at, const office::ListAlarms& request);
Outcome<office::Alarms> dismiss_alarm(Visit& at, const office::DismissAlarm& request);
Outcome<Store> store_of(pg::Connection& database, OrganisationId organisation, VenueId venue,
                        std::string_view field = "venue_id");

// copies.cpp
Outcome<office::SetApart> list_set_apart(Visit& at, const office::ListSetApart& request);
Outcome<Nothing> file_clone(pg::Connection& database, OrganisationId organisation,
                            const office::CloneVenue& request);
Outcome<Nothing> clone_venue(Visit& at, const office::CloneVenue& request);

// revenue.cpp
/// The last seven, by the calendar of whichever venue is furthest on, unless told.
Outcome<reports::Days> days_for(Visit& at, std::optional<Day> from, std::optional<Day> to);
Outcome<office::Revenue> report_revenue(Visit& at, const office::ReportRevenue& request);

// reconciliation.cpp
Outcome<office::Reconciliation> reconcile(Visit& at, const office::Reconcile& request);

// players.cpp
Outcome<office::Players> find_players(Visit& at, const office::FindPlayers& request);
Outcome<office::History> show_history(Visit& at, const office::ShowHistory& request);
Outcome<staff::Issued> issue_player_link(Visit& at, const staff::IssuePlayerLink& request);

// erasures.cpp
Outcome<office::Erasure> erase_player(Visit& at, const office::ErasePlayer& request);
Outcome<office::Erasures> list_erasures(Visit& at, const office::ListErasures& request);

// standards.cpp
/// Runs one of a venue's own routes on what head office has set, and files whatever it saves.
Outcome<Value> run_on_standards(Visit& at, const gateway::Route& route, const void* input);

// lobbies.cpp
Outcome<office::MyVenues> list_my_venues(Visit& at, const office::ListMyVenues& request);
Outcome<office::VenueLobby> show_lobby(Visit& at, const office::ShowVenueLobby& request);
Outcome<office::VenueLobby> join_list(Visit& at, const office::JoinVenueList& request);
Outcome<office::VenueLobby> say_on_my_way(Visit& at, const office::SayOnMyWay& request);
Outcome<office::VenueLobby> leave_list(Visit& at, const office::LeaveVenueList& request);

}  // namespace baize::core
