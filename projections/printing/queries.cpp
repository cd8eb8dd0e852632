#include <algorithm>

#include "projections/drawer/drawers.h"
#include "projections/printing/printing.h"
#include "schemas/invoice.h"

namespace baize::printing {
namespace {

constexpr std::size_t most_stalled_shown = 100;
constexpr std::size_t most_queued_shown = 20;
/// One failure may only mean that the printer was serving someone else.
constexpr std::int64_t attempts_before_alarm = 2;

std::string name_of_document(const RowSource& rows, VenueId venue, const Document& document) {
  if (document.ticket) return std::to_string(document.ticket->number);
  if (document.refund_id) return rows.get<invoice::Refund>(*document.refund_id).credit_note;
  if (document.invoice_id) return rows.get<invoice::Invoice>(*document.invoice_id).receipt->number;
  if (!document.shift_id) return "";
  return drawer::view_of(rows, rows.get<drawer::Shift>(venue, *document.shift_id)).drawer;
}

std::vector<Job> stalled_jobs(const Reading& at) {
  std::vector<Job> jobs;
  for (const auto* stalled :
       at.rows.scan(under<outbox::Stalled>(at.venue_id).reversed(), most_stalled_shown)) {
    jobs.push_back(job_of(at.rows, at.rows.get<outbox::Message>(stalled->message_id)));
  }
  return jobs;
}

std::vector<const outbox::Message*> fronts_of_queues(const Reading& at, std::size_t depth) {
  std::vector<const outbox::Message*> messages;
  for (const Printer& printer : printers_of(at)) {
    for (const auto* spooled : at.rows.scan(under<outbox::Spooled>(printer.id), depth))
      messages.push_back(&at.rows.get<outbox::Message>(spooled->message_id));
  }
  return messages;
}

}  // namespace

std::vector<Printer> printers_of(const Reading& at) {
  std::vector<Printer> printers;
  if (const auto* here = at.rows.find<PrintersAt>(at.venue_id)) {
    for (const PrinterId id : here->printer_ids) printers.push_back(at.rows.get<Printer>(id));
  }
  return printers;
}

Outcome<Printer> find_printer(const Reading& at, PrinterId id) {
  const auto* here = at.rows.find<PrintersAt>(at.venue_id);
  if (!here || std::ranges::count(here->printer_ids, id) == 0) return not_found("printer_id");
  return at.rows.get<Printer>(id);
}

Job job_of(const RowSource& rows, const outbox::Message& message) {
  const outbox::Letter& letter = message.letter;
  const Document& document = *letter.document;
  Job job{.id = message.id,
          .printer_id = *letter.printer_id,
          .printer = rows.get<Printer>(*letter.printer_id).setup.name,
          .topic = letter.topic,
          .about = name_of_document(rows, message.venue_id, document),
          .state = message.state,
          .copy = document.copy,
          .at = document.at};
  if (message.setback) job.fault = message.setback->fault;
  if (document.ticket) {
    job.ticket_kind = document.ticket->kind;
    job.table = document.ticket->table;
  }
  return job;
}

std::vector<Job> jobs_in_trouble(const Reading& at) {
  auto jobs = stalled_jobs(at);
  for (const auto* first : fronts_of_queues(at, 1)) {
    if (first->setback && first->attempts >= attempts_before_alarm)
      jobs.push_back(job_of(at.rows, *first));
  }
  return jobs;
}

Outcome<Printers> list_printers(const Reading& at, const ListPrinters&) {
  return Printers{printers_of(at)};
}

Outcome<Jobs> list_jobs(const Reading& at, const ListJobs&) {
  Jobs jobs{stalled_jobs(at)};
  for (const auto* message : fronts_of_queues(at, most_queued_shown))
    jobs.queued.push_back(job_of(at.rows, *message));
  return jobs;
}

std::optional<std::string> label_printer(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* printer = rows.find<Printer>(id_cast<PrinterId>(id));
  return printer ? std::optional(printer->setup.name) : std::nullopt;
}

}  // namespace baize::printing
