// The one place where the engine learns which areas there are.

#include "engine/catalogue.h"
#include "engine/rules/booking/rules.h"
#include "engine/rules/cage/rules.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/feed/rules.h"
#include "engine/rules/hall/rules.h"
#include "engine/rules/home/rules.h"
#include "engine/rules/invoice/rules.h"
#include "engine/rules/outbox/rules.h"
#include "engine/rules/players/rules.h"
#include "engine/rules/rake/rules.h"
#include "engine/rules/rental/rules.h"
#include "engine/rules/roaming/rules.h"
#include "engine/rules/tournament/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/booking/bookings.h"
#include "projections/cage/cage.h"
#include "projections/cash/floor.h"
#include "projections/chain/chain.h"
#include "projections/chain/overheard.h"
#include "projections/counter/counter.h"
#include "projections/drawer/drawers.h"
#include "projections/feed/feeds.h"
#include "projections/formats/formats.h"
#include "projections/hall/hall.h"
#include "projections/home/games.h"
#include "projections/invoice/invoices.h"
#include "projections/moving_in/moving_in.h"
#include "projections/offers/offers.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/printing/printing.h"
#include "projections/rake/takes.h"
#include "projections/rakeback/rakeback.h"
#include "projections/rental/rentals.h"
#include "projections/roaming/roaming.h"
#include "projections/spread/spread.h"
#include "projections/staff/staff.h"
#include "projections/tournament/tournaments.h"
#include "projections/waitlist/lists.h"
#include "projections/wallet/wallets.h"
#include "schemas/audit.h"
#include "schemas/closes.h"
#include "schemas/lights.h"
#include "schemas/setup.h"
#include "schemas/takings.h"
#include "schemas/timekeeping.h"

namespace baize {

namespace {

template <class... Events>
std::vector<EventType> overheard_by_chain(TypeList<Events...>) {
  return {{&Events::schema, [](Rows& rows, const Stamp& stamp, const void* event) {
             chain::overhear(rows, stamp, *static_cast<const Events*>(event));
           }}...};
}

}  // namespace

std::vector<Area> all_areas() {
  return {
      {.events = events_of(EventTypes{}), .rows = rows_of(RowTypes{})},
      {.events = events_of(organisation::EventTypes{}),
       .rows = rows_of(organisation::RowTypes{}),
       .labellers = {{"Venue", organisation::label_venue}}},
      {.events = events_of(timekeeping::EventTypes{}), .rows = rows_of(timekeeping::RowTypes{})},
      {.events = events_of(staff::EventTypes{}),
       .rows = rows_of(staff::RowTypes{}),
       .labellers = {{"Actor", staff::label_actor}}},
      {.events = events_of(players::EventTypes{}),
       .rows = rows_of(players::RowTypes{}),
       .labellers = {{"Player", players::label_player}, {"Actor", players::label_player}},
       .reversals = players::reversals()},
      {.events = events_of(home::EventTypes{}),
       .rows = rows_of(home::RowTypes{}),
       .labellers = {{"Game", home::label_game}},
       .merge_players = home::merge_results,
       .part_with = home::part_with,
       .audit = home::audit_games},
      {.events = events_of(spread::EventTypes{}),
       .rows = rows_of(spread::RowTypes{}),
       .labellers = {{"GameType", spread::label_game_type}, {"Rake", spread::label_rake}}},
      {.events = events_of(cash::EventTypes{}),
       .rows = rows_of(cash::RowTypes{}),
       .labellers = {{"CashTable", cash::label_table},
                     {"Session", players::label_by_player<cash::Session>}},
       .deadlines = {{cash::hold_lapses, cash::let_hold_lapse},
                     {cash::absence_grows_long, cash::flag_absence},
                     {cash::time_runs_out, rake::charge_time}},
       .reversals = cash::reversals(),
       .carry_on = cash::run_the_floor,
       .merge_players = cash::check_merge,
       .part_with = cash::part_with},
      {.events = events_of(waitlist::EventTypes{}),
       .rows = rows_of(waitlist::RowTypes{}),
       .labellers = {{"Waitlist", waitlist::label_list},
                     {"WaitlistEntry", players::label_by_player<waitlist::Entry>}},
       .reversals = waitlist::reversals()},
      {.events = events_of(cage::EventTypes{}),
       .rows = rows_of(cage::RowTypes{}),
       .reversals = cage::reversals(),
       .audit = cage::audit_cages},
      {.events = events_of(rake::EventTypes{}),
       .rows = rows_of(rake::RowTypes{}),
       .reversals = rake::reversals(),
       .audit = rake::audit_takes},
      {.events = events_of(outbox::EventTypes{}),
       .rows = rows_of(outbox::RowTypes{}),
       .reversals = outbox::reversals(),
       .part_with = outbox::part_with,
       .after_fork = outbox::hold_pending},
      {.events = events_of(terms::EventTypes{}), .rows = rows_of(terms::RowTypes{})},
      {.events = events_of(offers::EventTypes{}),
       .rows = rows_of(offers::RowTypes{}),
       .labellers = {{"Tier", offers::label<offers::Tier>},
                     {"Campaign", offers::label<offers::Campaign>},
                     {"Item", offers::label<offers::Item>},
                     {"TopUpOffer", offers::label<offers::TopUpOffer>}}},
      {.events = events_of(drawer::EventTypes{}),
       .rows = rows_of(drawer::RowTypes{}),
       .labellers = {{"Drawer", drawer::label_drawer}},
       .audit = drawer::audit_drawers},
      {.events = events_of(wallet::EventTypes{}),
       .rows = rows_of(wallet::RowTypes{}),
       .deadlines = {{wallet::bonus_expires, wallet::expire_bonus}},
       .reversals = wallet::reversals(),
       .merge_players = wallet::merge_wallets,
       .part_with = wallet::part_with,
       .audit = wallet::audit_wallets},
      {.events = events_of(invoice::EventTypes{}),
       .rows = rows_of(invoice::RowTypes{}),
       .labellers = {{"Invoice", invoice::label_invoice}},
       .part_with = invoice::part_with,
       .audit = invoice::audit_invoices},
      {.events = events_of(hall::EventTypes{}),
       .rows = rows_of(hall::RowTypes{}),
       .labellers = {{"HallTable", hall::label_table}},
       .deadlines = {{hall::countdown_runs_out, hall::run_out}},
       .part_with = hall::part_with},
      {.rows = rows_of(takings::RowTypes{})},
      {.events = events_of(formats::EventTypes{}),
       .rows = rows_of(formats::RowTypes{}),
       .labellers = {{"Season", offers::label<formats::Season>}}},
      {.events = events_of(tournament::EventTypes{}),
       .rows = rows_of(tournament::RowTypes{}),
       .labellers = {{"Tournament", tournament::label_tournament}},
       .deadlines = {{tournament::step_ends, tournament::begin_next_step}},
       .reversals = tournament::reversals(),
       .merge_players = tournament::check_merge,
       .part_with = tournament::part_with,
       .audit = tournament::audit_tournaments},
      {.events = events_of(feed::EventTypes{}),
       .rows = rows_of(feed::RowTypes{}),
       .labellers = {{"Feed", feed::label_feed}, {"Outsider", feed::label_outsider}},
       .part_with = feed::part_with,
       .audit = feed::audit_feeds},
      {.events = events_of(rakeback::EventTypes{}),
       .rows = rows_of(rakeback::RowTypes{}),
       .audit = rakeback::audit_periods},
      {.events = events_of(chain::EventTypes{}),
       .overheard = overheard_by_chain(chain::Overheard{}),
       .rows = rows_of(chain::RowTypes{}),
       .labellers = {{"Venue", chain::label_peer}, {"Actor", chain::label_head_office}}},
      {.events = events_of(roaming::EventTypes{}),
       .rows = rows_of(roaming::RowTypes{}),
       .merge_players = roaming::check_merge,
       .part_with = roaming::part_with,
       .audit = roaming::audit_transfers},
      {.events = events_of(counter::EventTypes{}),
       .rows = rows_of(counter::RowTypes{}),
       .labellers = {{"Order", counter::label_order},
                     {"Sticker", counter::label_sticker},
                     {"Actor", counter::label_sticker}}},
      {.events = events_of(booking::EventTypes{}),
       .rows = rows_of(booking::RowTypes{}),
       .deadlines = {{booking::booking_lapses, booking::mark_no_show}},
       .reversals = booking::reversals(),
       .part_with = booking::part_with},
      {.events = events_of(rental::EventTypes{}),
       .rows = rows_of(rental::RowTypes{}),
       .part_with = rental::part_with,
       .audit = rental::audit_rentals},
      {.events = events_of(moving_in::EventTypes{}),
       .rows = rows_of(moving_in::RowTypes{}),
       .audit = moving_in::audit_openings},
      {.events = events_of(setup::EventTypes{}), .rows = rows_of(setup::RowTypes{})},
      {.events = events_of(printing::EventTypes{}),
       .rows = rows_of(printing::RowTypes{}),
       .labellers = {{"Printer", printing::label_printer}}},
      {.events = events_of(lights::EventTypes{}), .rows = rows_of(lights::RowTypes{})},
      {.events = events_of(closes::EventTypes{}), .rows = rows_of(closes::RowTypes{})},
      {.events = events_of(audit::EventTypes{}), .rows = rows_of(audit::RowTypes{})},
  };
}

const Catalogue& catalogue() {
  static const Catalogue product(all_areas());
  return product;
}

}  // namespace baize
