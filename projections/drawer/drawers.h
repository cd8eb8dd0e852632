#pragma once

#include "events/postings.h"
#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/drawer_api.h"

namespace baize::drawer {

// The event that opens a venue introduces these two as well, with the next serial numbers.
inline DrawerId till_of(VenueId venue) { return {venue.bits + 1}; }
inline DrawerId cage_of(VenueId venue) { return {venue.bits + 2}; }

inline Account cash_in(DrawerId drawer) { return {Ledger::till_drawers, id_cast(drawer)}; }
/// Where money that is taken by one of the four methods lies.
Account account_for(terms::Method method, VenueId venue, DrawerId drawer);

/// The till, when `id` is absent.
Outcome<Drawer> find_drawer(const Reading& at, std::optional<DrawerId> id);

/// For any area's reducer: something came in through a drawer, or went out when negative.
void note(Rows& rows, const Stamp& stamp, DrawerId drawer, Flow flow,
          std::optional<terms::Method> method, Money amount);
/// What the till and the cage are before anything has gone through them.
Drawer blank_drawer(VenueId venue, DrawerId id);

DrawerView view_of(const Drawer& drawer);
ShiftView view_of(const RowSource& rows, const Shift& shift);
/// Without what would tell whoever counts the drawer what to find.
ShiftView blind(ShiftView shift);

Outcome<Drawers> list_drawers(const Reading& at, const ListDrawers& query);
Outcome<ShiftPage> list_shifts(const Reading& at, const ListShifts& query);
Outcome<ShiftView> show_shift(const Reading& at, const ShowShift& query);
Outcome<ShiftView> show_takings(const Reading& at, const ShowTakings& query);

std::optional<std::string> label_drawer(const RowSource& rows, const Secrets&, AnyId id);
void audit_drawers(Audit& audit);

}  // namespace baize::drawer
