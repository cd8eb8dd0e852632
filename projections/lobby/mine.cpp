// What a player sees of themselves: the staff's views, without the staff's notes.

#include "projections/cash/views.h"
#include "projections/lobby/lobby.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::lobby {
namespace {

constexpr Duration missed_call_shown = hours(2);

template <class View>
View without_notes(View view) {
  view.notes.reset();
  return view;
}

}  // namespace

Outcome<MyNight> show_my_night(const Reading& at, const ShowMyNight& query) {
  MyNight night{.track_money = spread::settings_of(at).track_money};
  for (const auto* list : waitlist::open_lists(at)) {
    const auto* entry = waitlist::entry_of(at.rows, query.player_id, list->id);
    if (!entry) continue;
    const bool just_missed =
        entry->status == waitlist::Status::expired && *entry->ended_at + missed_call_shown > at.now;
    if (just_missed || waitlist::is_listed(*entry)) {
      night.entries.push_back(without_notes(waitlist::view_of(at.rows, *entry)));
    }
  }
  if (const auto held = cash::place_held_for(at.rows, query.player_id)) {
    night.hold = cash::hold_at(at.rows, *held);
  }
  if (const auto* session = cash::session_of(at.rows, query.player_id)) {
    night.session = without_notes(cash::view_of(at.rows, *session));
    if (!session->request_id) return night;
    night.seat_change = cash::view_of(at.rows, at.rows.get<cash::SeatChange>(*session->request_id));
    night.seat_change->reason.reset();
  }
  return night;
}

Outcome<cash::SessionPage> list_my_sessions(const Reading& at, const ListMySessions& query) {
  auto sessions = cash::sessions_of(at.rows, query.player_id, query.before, query.limit + 1);
  cash::SessionPage page;
  if (cut_to_page(sessions, query.limit)) page.next = sessions.back()->id;
  for (const auto* session : sessions) {
    page.sessions.push_back(without_notes(cash::view_of(at.rows, *session)));
  }
  return page;
}

Outcome<cash::Profile> show_my_figures(const Reading& at, const ShowMyFigures& query) {
  return cash::show_profile(at, {query.player_id});
}

}  // namespace baize::lobby
