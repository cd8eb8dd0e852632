#include <algorithm>

#include "engine/rules/drawer/rules.h"
#include "engine/rules/guards.h"
#include "events/text.h"
#include "projections/drawer/drawers.h"

namespace baize::drawer {
namespace {

constexpr std::int64_t most_drawers = 50;

Outcome<DrawerView> name(Context& at, DrawerId id, const std::string& wanted) {
  const auto has_it = [&](const DrawerView& other) {
    return other.id != id && folded(other.name) == folded(wanted);
  };
  if (std::ranges::any_of(list_drawers(at, {})->drawers, has_it))
    return refuse(Refusal::name_in_use);
  at.record(DrawerNamed{id, wanted});
  return view_of(*find_drawer(at, id));
}

Outcome<ShiftView> running_shift(const Reading& at, ShiftId id) {
  auto shift = show_takings(at, {id});
  if (shift && shift->closed_at) return refuse(Refusal::shift_closed);
  return shift;
}

/// An operator goes by figures that they know, or dry runs would find the expected cash for them.
Outcome<void> may_take_out(const Context& at, const ShiftView& view, Money amount) {
  const auto& shift = at.rows.get<Shift>(at.venue_id, view.id);
  const Money known =
      shift.float_ + shift.outside_cash + shift.paid_in + shift.tips - shift.paid_out;
  if (!at.by_manager() && amount <= known) return {};
  if (auto allowed = needs_manager(at); !allowed) return allowed;
  const Money held = std::max(*view.expected_cash, Money{});
  if (amount <= held) return {};
  return refuse(Refusal::insufficient_funds, {.field = "amount", .limit = held.minor()});
}

Postings postings_of(const MoveCash& movement, VenueId venue, Account drawer) {
  switch (movement.kind) {
    case MovementKind::pay_in:
      return transfer(movement.amount, at_venue(Ledger::till_paid_in, venue), drawer);
    case MovementKind::pay_out:
      return transfer(movement.amount, drawer, at_venue(Ledger::till_paid_out, venue));
    case MovementKind::tip:
      return transfer(movement.amount, at_venue(Ledger::till_tips, venue), drawer);
    case MovementKind::tip_paid:
      return transfer(movement.amount, drawer, at_venue(Ledger::till_tips, venue));
  }
  throw std::logic_error("a movement of no known kind");
}

}  // namespace

Outcome<DrawerView> add_drawer(Context& at, const AddDrawer& command) {
  return has_room(at, under<Drawer>(at.venue_id), "drawers", most_drawers).and_then([&] {
    return name(at, at.new_id<DrawerId>(), command.name);
  });
}

Outcome<DrawerView> rename_drawer(Context& at, const RenameDrawer& command) {
  return find_drawer(at, command.drawer_id).and_then([&](const Drawer& drawer) {
    return name(at, drawer.id, command.name);
  });
}

Outcome<ShiftView> open_shift(Context& at, const OpenShift& command) {
  const auto drawer = find_drawer(at, command.drawer_id);
  if (!drawer) return refusal_of(drawer);
  if (drawer->shift_id) return refuse(Refusal::shift_already_open);

  const auto id = at.new_id<ShiftId>();
  at.record(
      ShiftOpened{id, drawer->id, command.float_},
      transfer(command.float_, at_venue(Ledger::till_safe, at.venue_id), cash_in(drawer->id)));
  return show_shift(at, {id});
}

Outcome<ShiftView> move_cash(Context& at, const MoveCash& command) {
  const auto shift = running_shift(at, command.shift_id);
  if (!shift) return refusal_of(shift);
  const bool leaves =
      command.kind == MovementKind::pay_out || command.kind == MovementKind::tip_paid;
  if (leaves) {
    if (const auto may = may_take_out(at, *shift, command.amount); !may) return refusal_of(may);
  }

  at.record(CashMoved{shift->id, shift->drawer_id, command.kind, command.amount,
                      seal_remark(at, {}, command.reason), at.approved_by()},
            postings_of(command, at.venue_id, cash_in(shift->drawer_id)));
  return show_shift(at, {shift->id});
}

Outcome<ShiftView> close_shift(Context& at, const CloseShift& command) {
  const auto shift = running_shift(at, command.shift_id);
  if (!shift) return refusal_of(shift);

  const Money variance = command.counted_cash - *shift->expected_cash;
  const Account drawer = cash_in(shift->drawer_id);
  at.record(ShiftClosed{shift->id, shift->drawer_id, command.counted_cash, variance,
                        seal_note(at, {}, command.note)},
            transfer(variance, at_venue(Ledger::till_variance, at.venue_id), drawer) +
                transfer(command.counted_cash, drawer, at_venue(Ledger::till_safe, at.venue_id)));
  const auto closed = show_shift(at, {shift->id});
  return at.by_manager() ? closed : closed.map(blind);
}

}  // namespace baize::drawer
