#include "projections/drawer/drawers.h"
#include "projections/organisation/organisation.h"
#include "projections/staff/staff.h"

namespace baize::drawer {
namespace {

std::optional<Drawer> drawer_at(const RowSource& rows, VenueId venue, DrawerId id) {
  if (const auto* drawer = rows.find<Drawer>(venue, id)) return *drawer;
  if (id == till_of(venue) || id == cage_of(venue)) return blank_drawer(venue, id);
  return std::nullopt;
}

ShiftView blind_while_open(const ShiftView& shift) {
  return shift.closed_at ? shift : blind(shift);
}

}  // namespace

Account account_for(terms::Method method, VenueId venue, DrawerId drawer) {
  using enum terms::Method;
  if (method == card) return at_venue(Ledger::till_card, venue);
  if (method == e_wallet) return at_venue(Ledger::till_e_wallet, venue);
  if (method == bank_transfer) return at_venue(Ledger::till_bank_transfer, venue);
  ensure(method == cash, "a wallet's tender has no drawer");
  return cash_in(drawer);
}

Drawer blank_drawer(VenueId venue, DrawerId id) {
  return {id, venue, id == cage_of(venue) ? "Cage" : "Till"};
}

Outcome<Drawer> find_drawer(const Reading& at, std::optional<DrawerId> id) {
  auto drawer = drawer_at(at.rows, at.venue_id, id.value_or(till_of(at.venue_id)));
  if (!drawer) return not_found("drawer_id");
  return std::move(*drawer);
}

DrawerView view_of(const Drawer& drawer) {
  return {drawer.id, drawer.name, drawer.id == cage_of(drawer.venue_id),
          drawer.shift_id ? std::nullopt : std::optional(drawer.cash), drawer.shift_id};
}

ShiftView view_of(const RowSource& rows, const Shift& shift) {
  const auto& drawer = rows.get<Drawer>(shift.venue_id, shift.drawer_id);
  ShiftView view{.id = shift.id,
                 .drawer_id = drawer.id,
                 .drawer = drawer.name,
                 .venue = rows.get<organisation::Venue>(shift.venue_id).name,
                 .opened_at = shift.opened_at,
                 .opened_by = staff::name_of_actor(rows, shift.opened_by),
                 .float_ = shift.float_,
                 .outside_cash = shift.outside_cash,
                 .outside = shift.outside,
                 .tallies = drawer.tallies,
                 .expected_cash = drawer.cash};
  if (!shift.closed_at) return view;
  view.tallies = shift.tallies;
  view.expected_cash = shift.counted_cash - shift.variance;
  view.closed_at = shift.closed_at;
  view.closed_by = staff::name_of_actor(rows, shift.closed_by);
  view.counted_cash = shift.counted_cash;
  view.variance = shift.variance;
  view.note = shift.note;
  return view;
}

ShiftView blind(ShiftView shift) {
  shift.tallies.clear();
  shift.expected_cash.reset();
  shift.variance.reset();
  return shift;
}

Outcome<Drawers> list_drawers(const Reading& at, const ListDrawers&) {
  const VenueId venue = at.venue_id;
  Drawers list{
      {view_of(*find_drawer(at, till_of(venue))), view_of(*find_drawer(at, cage_of(venue)))}};
  for (const auto* drawer :
       at.rows.scan(under<Drawer>(venue).above(venue, cage_of(venue)), no_limit)) {
    list.drawers.push_back(view_of(*drawer));
  }
  return list;
}

Outcome<ShiftPage> list_shifts(const Reading& at, const ListShifts& query) {
  auto shifts = newest<Shift>(at.rows, query.before, query.limit + 1, at.venue_id);
  ShiftPage page;
  if (cut_to_page(shifts, query.limit)) page.next = shifts.back()->id;
  for (const Shift* shift : shifts)
    page.shifts.push_back(blind_while_open(view_of(at.rows, *shift)));
  return page;
}

Outcome<ShiftView> show_shift(const Reading& at, const ShowShift& query) {
  return show_takings(at, {query.shift_id}).map(blind_while_open);
}

Outcome<ShiftView> show_takings(const Reading& at, const ShowTakings& query) {
  const auto* shift = at.rows.find<Shift>(at.venue_id, query.shift_id);
  if (!shift) return not_found("shift_id");
  return view_of(at.rows, *shift);
}

std::optional<std::string> label_drawer(const RowSource& rows, const Secrets&, AnyId id) {
  for (const VenueId venue : rows.get<organisation::Organisation>().venue_ids) {
    if (const auto drawer = drawer_at(rows, venue, id_cast<DrawerId>(id))) return drawer->name;
  }
  return std::nullopt;
}

void audit_drawers(Audit& audit) {
  const Currency currency = organisation::currency_of(audit.rows);
  audit.each<Drawer>([&](const Drawer& drawer) { audit.expect(cash_in(drawer.id), drawer.cash); });
  audit.each<Clearing>([&](const Clearing& taken) {
    audit.expect(account_for(taken.method, taken.venue_id, {}), taken.amount);
  });
  audit.each<Shift>([&](const Shift& shift) {
    const VenueId venue = shift.venue_id;
    audit.expect(at_venue(Ledger::till_safe, venue), shift.counted_cash - shift.float_);
    audit.expect(at_venue(Ledger::till_variance, venue), -shift.variance);
    audit.expect(at_venue(Ledger::till_paid_in, venue), -shift.paid_in);
    audit.expect(at_venue(Ledger::till_paid_out, venue), shift.paid_out);
    audit.expect(at_venue(Ledger::till_tips, venue), -shift.tips);
    if (shift.variance.is_zero()) return;
    audit.notice(finding_about(
        shift.id, audit::Check::drawers, shift.variance,
        organisation::business_day(audit.rows.get<organisation::Venue>(venue), shift.opened_at),
        "The shift that closed at " + to_text(*shift.closed_at) + " was off by " +
            to_text(shift.variance, currency)));
  });
}

}  // namespace baize::drawer
