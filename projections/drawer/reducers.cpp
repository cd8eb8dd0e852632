#include <algorithm>

#include "projections/drawer/drawers.h"
#include "projections/terms/terms.h"

namespace baize::drawer {
namespace {

Drawer& edit_drawer(Rows& rows, const Stamp& stamp, DrawerId id) {
  return rows.edit_or_add(blank_drawer(stamp.venue_id, id));
}

}  // namespace

void note(Rows& rows, const Stamp& stamp, DrawerId drawer, Flow flow,
          std::optional<terms::Method> method, Money amount) {
  Drawer& through = edit_drawer(rows, stamp, drawer);
  if (method == terms::Method::cash) {
    through.cash += amount;
  } else if (method && is_money(*method)) {
    rows.edit_or_add(Clearing{stamp.venue_id, *method}).amount += amount;
  }

  auto& tallies = through.tallies;
  const auto heading = [](const Tally& tally) { return std::pair(tally.flow, tally.method); };
  auto tally = std::ranges::lower_bound(tallies, std::pair(flow, method), {}, heading);
  if (tally == tallies.end() || heading(*tally) != std::pair(flow, method)) {
    tally = tallies.insert(tally, {flow, method});
  }
  ++tally->count;
  tally->amount += amount;
}

void reduce(Rows& rows, const Stamp& stamp, const DrawerNamed& event) {
  edit_drawer(rows, stamp, event.drawer_id).name = event.name;
}

void reduce(Rows& rows, const Stamp& stamp, const ShiftOpened& event) {
  Drawer& drawer = edit_drawer(rows, stamp, event.drawer_id);
  rows.put(Shift{event.shift_id, stamp.venue_id, drawer.id, stamp.at, stamp.actor_id, event.float_,
                 drawer.cash, std::exchange(drawer.tallies, {})});
  drawer.cash += event.float_;
  drawer.shift_id = event.shift_id;
}

void reduce(Rows& rows, const Stamp& stamp, const CashMoved& event) {
  auto& shift = rows.edit<Shift>(stamp.venue_id, event.shift_id);
  const auto moved = [&](Flow flow, Money amount) {
    note(rows, stamp, event.drawer_id, flow, terms::Method::cash, amount);
    return amount;
  };
  switch (event.kind) {
    case MovementKind::pay_in:
      shift.paid_in += moved(Flow::pay_ins, event.amount);
      break;
    case MovementKind::pay_out:
      shift.paid_out -= moved(Flow::pay_outs, -event.amount);
      break;
    case MovementKind::tip:
      shift.tips += moved(Flow::tips, event.amount);
      break;
    case MovementKind::tip_paid:
      shift.tips += moved(Flow::tips_paid, -event.amount);
      break;
  }
}

void reduce(Rows& rows, const Stamp& stamp, const ShiftClosed& event) {
  Drawer& drawer = edit_drawer(rows, stamp, event.drawer_id);
  auto& shift = rows.edit<Shift>(stamp.venue_id, event.shift_id);
  shift.tallies = std::exchange(drawer.tallies, {});
  shift.closed_at = stamp.at;
  shift.closed_by = stamp.actor_id;
  shift.counted_cash = event.counted_cash;
  shift.variance = event.variance;
  shift.note = event.note;
  drawer.cash = {};
  drawer.shift_id.reset();
}

}  // namespace baize::drawer
