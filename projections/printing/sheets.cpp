#include "projections/printing/sheets.h"

#include <fmt/core.h>

#include "projections/organisation/organisation.h"
#include "projections/players/players.h"
#include "projections/printing/till_sheets.h"

namespace baize::printing {
namespace {

/// A cook reads it from across the pass, so what and where are large.
Sheet ticket_sheet(const Reading& at, const Document& document, const Setup& printer) {
  const KitchenTicket& ticket = *document.ticket;
  Composer out(at, printer.language);
  if (document.copy) {
    out.add(Look::banner, out.say(words::copy));
    out.add(Look::title, out.say(words::maybe_printed));
  }
  if (ticket.kind != TicketKind::order) out.add(Look::banner, out.say(words::of(ticket.kind)));
  std::string title = out.say(words::order, std::to_string(ticket.number));
  out.add(Look::large, ticket.table.empty() ? out.say(words::pick_up) : ticket.table);
  if (ticket.seat) out.add(Look::large, out.say(words::seat, std::to_string(*ticket.seat)));
  if (ticket.player_id)
    out.add(Look::strong, out.opened(players::get_player(at.rows, *ticket.player_id).name));
  out.entry(title, out.moment(document.at), Look::strong);
  out.rule();
  for (const TicketLine& line : ticket.lines) {
    out.entry(fmt::format("{} × {}", line.quantity, line.name), "", Look::large);
    if (line.was) out.add(Look::detail, out.say(words::was, std::to_string(*line.was)));
    for (const std::string& detail : line.details) out.entry(detail, "", Look::detail);
    // On one line and in quotes, so that a customer's note cannot pass for more of the order.
    if (const std::string note = out.opened(line.note); !note.empty())
      out.entry('"' + note + '"', "", Look::detail);
  }
  out.rule();
  out.add(Look::centred, printer.name);
  return out.finish("", std::move(title));
}

Sheet test_page(const Reading& at, const Document& document, const Setup& printer) {
  Composer out(at, printer.language);
  out.add(Look::banner, out.say(words::test));
  out.add(Look::title, printer.name);
  out.add(Look::centred, fmt::format("{}:{}", printer.host, printer.port));
  out.add(Look::centred, out.moment(document.at));
  out.rule();
  out.add(Look::plain, out.say(words::ruler));
  std::string ruler;
  for (std::int64_t column = 1; column <= printer.columns; ++column)
    ruler += std::to_string(column % 10);
  out.add(Look::plain, ruler);
  out.rule();
  out.entry("Pão, café, jalapeño", Money{1250});
  if (printer.charset == Charset::gbk) out.entry("海南鸡饭", Money{880});
  if (printer.charset == Charset::big5) out.entry("海南雞飯", Money{880});
  out.rule();
  out.add(Look::link, "/");
  return out.finish("", std::string(out.say(words::test)));
}

Sheet notice_sheet(const Reading& at, const outbox::Letter& letter) {
  const std::string& organisation = at.rows.get<organisation::Organisation>().name;
  Composer out(at, letter.language);
  if (letter.topic == outbox::Topic::test) {
    out.add(Look::plain, out.say(words::email_works, organisation));
    return out.finish(organisation, std::string(out.say(words::test_email)));
  }
  out.add(Look::plain, out.say(words::reset_asked, organisation));
  out.add(Look::link, "/reset#");
  out.add(Look::plain, out.say(words::reset_terms, std::to_string(in_minutes(reset_link_life))));
  return out.finish(organisation, std::string(out.say(words::reset_title)));
}

}  // namespace

Sheet sheet_for(const Reading& at, const outbox::Letter& letter) {
  if (!letter.document) return notice_sheet(at, letter);
  const Document& document = *letter.document;
  if (document.refund_id) return credit_note_sheet(at, document);
  if (document.invoice_id)
    return receipt_sheet(at, document, letter.printer_id ? words::scan : words::follow);

  const Setup& printer = at.rows.get<Printer>(*letter.printer_id).setup;
  if (document.ticket) return ticket_sheet(at, document, printer);
  if (document.shift_id) return slip_sheet(at, document, printer.language);
  return test_page(at, document, printer);
}

}  // namespace baize::printing
