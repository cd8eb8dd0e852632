#pragma once

#include "gateway/routes/table.h"

namespace baize::gateway {

void add_approval_routes(Routes& table);
void add_audit_routes(Routes& table);
void add_booking_routes(Routes& table);
void add_cage_routes(Routes& table);
void add_cash_routes(Routes& table);
void add_chain_routes(Routes& table);
void add_counter_routes(Routes& table);
void add_feed_routes(Routes& table);
void add_hall_routes(Routes& table);
void add_home_routes(Routes& table);
void add_lights_routes(Routes& table);
void add_lobby_routes(Routes& table);
void add_moving_in_routes(Routes& table);
void add_organisation_routes(Routes& table);
void add_outbox_routes(Routes& table);
void add_player_routes(Routes& table);
void add_printing_routes(Routes& table);
void add_rental_routes(Routes& table);
void add_report_routes(Routes& table);
void add_setup_routes(Routes& table);
void add_sign_in_routes(Routes& table);
void add_staff_routes(Routes& table);
void add_till_routes(Routes& table);
void add_tournament_routes(Routes& table);
void add_upkeep_routes(Routes& table);

}  // namespace baize::gateway
