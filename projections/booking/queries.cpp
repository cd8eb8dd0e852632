#include <algorithm>

#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "projections/organisation/organisation.h"
#include "projections/players/players.h"

namespace baize::booking {
namespace {

constexpr std::int64_t past_bookings_shown = 20;

std::int64_t no_shows_of(const RowSource& rows, const players::Player& player) {
  std::int64_t count = 0;
  for (const PlayerId id : players::ids_of(player)) {
    if (const auto* missed = rows.find<NoShows>(id)) count += missed->count;
  }
  return count;
}

BookingView view_of(const Reading& at, const Booking& booking) {
  const Plan& plan = booking.plan;
  BookingView view{.id = booking.id,
                   .status = booking.status,
                   .table_id = plan.table_id,
                   .day = day_of(at, plan.starts_at),
                   .starts_at = plan.starts_at,
                   .ends_at = plan.ends_at,
                   .check_in_from = check_in_from(at, booking),
                   .lapses_at = plan.lapses_at,
                   .held_until = booking.status == Status::no_show ? plan.lapses_at : plan.ends_at,
                   .party = plan.party,
                   .note = plan.note,
                   .by_member = booking.by_member,
                   .session_id = booking.session_id};
  if (booking.session_id) {
    const auto& session = at.rows.get<hall::Session>(*booking.session_id);
    view.table_id = session.table_id;
    if (session.stopped_at) {
      view.status = Status::completed;
      view.held_until = std::clamp(*session.stopped_at, plan.starts_at, plan.ends_at);
    }
  }
  view.table = at.rows.get<hall::HallTable>(view.table_id).setup.name;
  if (booking.player_id) {
    const auto& player = players::get_player(at.rows, *booking.player_id);
    view.player_id = player.id;
    view.name = player.name;
    view.phone = player.phone;
    view.no_shows = no_shows_of(at.rows, player);
  } else if (plan.guest) {
    view.name = plan.guest->name;
    view.phone = plan.guest->phone;
  }
  return view;
}

MyBooking members_view_of(const Reading& at, const Booking& booking) {
  const BookingView view = view_of(at, booking);
  return {view.id,        view.status,  view.table_id,  view.table, view.day,
          view.starts_at, view.ends_at, view.lapses_at, view.party};
}

/// A page may come short, where the number has also booked at another venue.
BookingPage page_by_phone(const Reading& at, Digest handle, const ListBookings& query) {
  auto found = newest<BookingByPhone>(at.rows, query.before, query.limit + 1, handle);
  BookingPage page;
  if (cut_to_page(found, query.limit)) page.next = found.back()->booking_id;
  for (const BookingByPhone* entry : found) {
    if (const auto booking = find_booking(at, entry->booking_id))
      page.bookings.push_back(view_of(at, **booking));
  }
  return page;
}

}  // namespace

Outcome<const Booking*> find_booking(const Reading& at, BookingId id) {
  const auto* booking = at.rows.find<Booking>(id);
  if (!booking || booking->venue_id != at.venue_id) return not_found("booking_id");
  return booking;
}

Outcome<const Booking*> find_own(const Reading& at, BookingId id, PlayerId player) {
  auto booking = find_booking(at, id);
  if (!booking) return booking;
  const auto holder = (*booking)->player_id;
  if (!holder || players::get_player(at.rows, *holder).id != player) return not_found("booking_id");
  return booking;
}

std::vector<const Booking*> awaiting(const Reading& at, PlayerId player) {
  std::vector<const Booking*> bookings;
  for (const PlayerId id : players::ids_of(players::get_player(at.rows, player))) {
    for (const Expected* expected : at.rows.scan(under<Expected>(id), no_limit)) {
      if (const auto here = find_booking(at, expected->booking_id)) bookings.push_back(*here);
    }
  }
  std::ranges::stable_sort(bookings, {}, [](const Booking* one) { return one->plan.starts_at; });
  return bookings;
}

std::vector<const Booking*> latest_of(const Reading& at, PlayerId player,
                                      std::optional<BookingId> before, std::int64_t limit) {
  std::vector<const Booking*> bookings;
  for (const PlayerId id : players::ids_of(players::get_player(at.rows, player))) {
    for (const BookingOf* theirs : newest<BookingOf>(at.rows, before, limit, id, at.venue_id))
      bookings.push_back(&at.rows.get<Booking>(theirs->booking_id));
  }
  std::ranges::sort(bookings, std::greater{}, &Booking::id);
  cut_to_page(bookings, limit);
  return bookings;
}

Range<BookingAt> starting_in(VenueId venue, Span span) {
  return under<BookingAt>(venue)
      .above(venue, earlier(span.from, Duration{1}))
      .below(venue, span.until);
}

Span span_of(const Reading& at, Day day) {
  const auto& venue = at.rows.get<organisation::Venue>(at.venue_id);
  return {organisation::start_of(venue, day), organisation::start_of(venue, day + 1)};
}

Day day_of(const Reading& at, Instant moment) {
  return organisation::business_day(at.rows.get<organisation::Venue>(at.venue_id), moment);
}

Instant check_in_from(const Reading& at, const Booking& booking) {
  return earlier(booking.plan.starts_at, minutes(policy_of(at).early_minutes));
}

Outcome<Policy> show_policy(const Reading& at, const ShowPolicy&) { return policy_of(at); }

Outcome<BookingView> show_booking(const Reading& at, const ShowBooking& query) {
  return find_booking(at, query.booking_id).map([&](const Booking* booking) {
    return view_of(at, *booking);
  });
}

Outcome<Calendar> show_calendar(const Reading& at, const ShowCalendar& query) {
  const Day day = query.day.value_or(day_of(at, at.now));
  const Span whole = span_of(at, day);
  Calendar calendar{day, whole.from, whole.until};
  const auto near = starting_in(at.venue_id, {earlier(whole.from, longest_booking), whole.until});
  for (const BookingAt* entry : at.rows.scan(near, no_limit)) {
    const auto& booking = at.rows.get<Booking>(entry->booking_id);
    if (booking.plan.ends_at > whole.from) calendar.bookings.push_back(view_of(at, booking));
  }
  for (const hall::HallTable* table : hall::tables_of(at)) {
    const bool is_shown =
        table->status != hall::TableStatus::inactive ||
        std::ranges::count(calendar.bookings, table->id, &BookingView::table_id) > 0;
    if (!is_shown) continue;
    calendar.tables.push_back({table->id, table->setup.name, table->setup.type,
                               is_in_service(*table),
                               table->status == hall::TableStatus::available});
  }
  return calendar;
}

Outcome<BookingPage> list_next(const Reading& at, const ListNext&) {
  BookingPage page;
  for (const hall::HallTable* table : hall::tables_of(at)) {
    if (const auto* slot = next_slot(at.rows, table->id))
      page.bookings.push_back(view_of(at, at.rows.get<Booking>(slot->booking_id)));
  }
  return page;
}

Outcome<BookingPage> list_bookings(const Reading& at, const ListBookings& query) {
  if (query.player_id && query.phone) return invalid("phone", Cause::not_allowed);
  if (query.phone) {
    const auto handle = players::phone_handle(at.secrets, *query.phone);
    return handle ? page_by_phone(at, *handle, query) : BookingPage{};
  }
  if (!query.player_id) return invalid("player_id", Cause::missing);
  if (!players::find_player(at.rows, *query.player_id)) return not_found("player_id");

  auto bookings = latest_of(at, *query.player_id, query.before, query.limit + 1);
  BookingPage page;
  if (cut_to_page(bookings, query.limit)) page.next = bookings.back()->id;
  for (const Booking* booking : bookings) page.bookings.push_back(view_of(at, *booking));
  return page;
}

Outcome<MyBookings> list_my_bookings(const Reading& at, const ListMyBookings& query) {
  const Policy policy = policy_of(at);
  MyBookings mine{policy.members_book, day_of(at, at.now), policy.days_ahead,
                  policy.longest_minutes};
  for (const Booking* booking : awaiting(at, query.player_id))
    mine.coming.push_back(members_view_of(at, *booking));
  for (const Booking* booking : latest_of(at, query.player_id, {}, past_bookings_shown)) {
    if (booking->status != Status::booked) mine.past.push_back(members_view_of(at, *booking));
  }
  return mine;
}

}  // namespace baize::booking
