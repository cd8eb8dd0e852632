#include "engine/rules/printing/kitchen.h"

#include <algorithm>

#include "engine/rules/printing/rules.h"
#include "events/text.h"
#include "projections/printing/printing.h"

namespace baize::printing {
namespace {

bool names_category(const Printer& printer, const std::string& category) {
  return std::ranges::count(printer.setup.categories, folded(category), folded) > 0;
}

bool takes_line(const Printer& printer, const TicketLine& line, const std::vector<Printer>& all) {
  const auto names_it = [&](const Printer& each) { return names_category(each, line.category); };
  return names_it(printer) ||
         (printer.setup.other_categories && std::ranges::none_of(all, names_it));
}

}  // namespace

std::int64_t tell_kitchen(Context& at, const KitchenTicket& ticket) {
  const std::vector<Printer> printers = printers_of(at);
  std::int64_t jobs = 0;
  for (const Printer& printer : printers) {
    KitchenTicket part = ticket;
    std::erase_if(part.lines,
                  [&](const TicketLine& line) { return !takes_line(printer, line, printers); });
    if (part.lines.empty()) continue;
    spool(at, printer.id, outbox::Topic::ticket, id_cast(ticket.order_id),
          {.ticket = std::move(part), .at = at.now});
    ++jobs;
  }
  return jobs;
}

}  // namespace baize::printing
