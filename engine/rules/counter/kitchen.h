#pragma once

#include "engine/rules/context.h"
#include "schemas/counter.h"
#include "schemas/printing.h"

namespace baize::counter {

/// A line as the kitchen is told of it.
struct Told {
  OrderLine line;
  /// On a change ticket: how many there were.
  std::optional<std::int64_t> was;
};

/// A combo is told as its parts, each to its own printer. Gives how many jobs that made.
std::int64_t send_ticket(Context& at, printing::TicketKind kind, OrderId order,
                         const std::vector<Told>& lines);
/// Of all that has not been voided.
std::int64_t send_ticket(Context& at, printing::TicketKind kind, OrderId order);

}  // namespace baize::counter
