#include "engine/rules/invoice/rules.h"
#include "engine/rules/outbox/rules.h"
#include "engine/rules/printing/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/outbox/outbox.h"
#include "projections/printing/printing.h"
#include "schemas/counter.h"

namespace baize::printing {
namespace {

constexpr std::size_t longest_print_queue = 200;
/// A printer that is switched on in the morning must not put out last night's orders.
constexpr Duration print_job_life = hours(1);

Outcome<PrinterId> receipt_printer(const Reading& at, std::optional<PrinterId> named) {
  if (named) return find_printer(at, *named).map([](const Printer& found) { return found.id; });
  for (const Printer& printer : printers_of(at)) {
    if (printer.setup.receipts) return printer.id;
  }
  return refuse(Refusal::no_printer);
}

Outcome<outbox::Message> find_job(const Reading& at, MessageId id) {
  const auto* message = at.rows.find<outbox::Message>(id);
  if (!message || message->venue_id != at.venue_id || !message->letter.printer_id)
    return not_found("job_id");
  return *message;
}

bool is_stalled(const Reading& at, const outbox::Message& job) {
  return at.rows.find<outbox::Stalled>(at.venue_id, job.id) != nullptr;
}

void close_job(Context& at, const outbox::Message& job) {
  const AnyId printer = outbox::party_to(job.letter);
  if (is_stalled(at, job)) {
    at.record(outbox::TroubleDismissed{job.id, printer, job.letter.channel});
  } else {
    at.record(outbox::MessageWithdrawn{job.id, printer, job.letter.channel});
  }
}

/// It would have the kitchen make what has since been changed or voided.
bool is_out_of_date(const Reading& at, const outbox::Message& job) {
  const auto& ticket = job.letter.document->ticket;
  if (!ticket || ticket->kind == TicketKind::voided) return false;
  const auto* order = at.rows.find<counter::Order>(ticket->order_id);
  if (!order) return false;
  const auto* bill = at.rows.find<invoice::Invoice>(order->invoice_id);
  return order->amended > position_of(id_cast(job.id)) ||
         (bill && bill->status == invoice::Status::cancelled);
}

}  // namespace

Job spool(Context& at, PrinterId printer, outbox::Topic topic, AnyId subject, Document document) {
  const auto ahead = at.rows.scan(under<outbox::Spooled>(printer), longest_print_queue).size();
  const auto job = outbox::queue(at, {.channel = outbox::Channel::print,
                                      .topic = topic,
                                      .subject = subject,
                                      .expires_at = at.now + print_job_life,
                                      .printer_id = printer,
                                      .document = std::move(document)});
  if (ahead == longest_print_queue) outbox::fail(at, job, outbox::Fault::queue_full);
  return job_of(at.rows, at.rows.get<outbox::Message>(job.id));
}

Outcome<Job> print_test_page(Context& at, const PrintTestPage& command) {
  const auto printer = find_printer(at, command.printer_id);
  if (!printer) return refusal_of(printer);
  return spool(at, printer->id, outbox::Topic::test, id_cast(printer->id), {.at = at.now});
}

Outcome<Job> queue_receipt(Context& at, const QueueReceipt& command) {
  const auto printer = receipt_printer(at, command.printer_id);
  if (!printer) return refusal_of(printer);
  const auto receipt = invoice::print_receipt(at, {command.invoice_id});
  if (!receipt) return refusal_of(receipt);
  return spool(at, *printer, outbox::Topic::receipt, id_cast(command.invoice_id),
               {.invoice_id = command.invoice_id, .at = at.now, .copy = receipt->copy});
}

Outcome<Job> queue_credit_note(Context& at, const QueueCreditNote& command) {
  const auto printer = receipt_printer(at, command.printer_id);
  if (!printer) return refusal_of(printer);
  const auto note = invoice::print_credit_note(at, {command.invoice_id, command.refund_id});
  if (!note) return refusal_of(note);
  return spool(at, *printer, outbox::Topic::credit_note, id_cast(note->id),
               {.refund_id = note->id, .at = at.now, .copy = note->copy});
}

Outcome<Job> queue_slip(Context& at, const QueueSlip& command) {
  const auto printer = receipt_printer(at, command.printer_id);
  if (!printer) return refusal_of(printer);
  const auto shift = drawer::show_shift(at, {command.shift_id});
  if (!shift) return refusal_of(shift);
  // Until then it would tell whoever counts the drawer what to find.
  if (!shift->closed_at) return invalid("shift_id", Cause::not_allowed);

  const bool copy = at.rows.find<PrintedSlip>(shift->id) != nullptr;
  at.record(SlipPrinted{shift->id, shift->drawer_id});
  return spool(at, *printer, outbox::Topic::shift_slip, id_cast(shift->id),
               {.shift_id = shift->id, .at = at.now, .copy = copy});
}

Outcome<Job> print_again(Context& at, const PrintAgain& command) {
  const auto job = find_job(at, command.job_id);
  if (!job) return refusal_of(job);
  const outbox::Letter& letter = job->letter;
  const PrinterId printer = command.printer_id.value_or(*letter.printer_id);
  const bool is_a_move = job->state == outbox::State::queued && printer != letter.printer_id;
  if (!is_stalled(at, *job) && !is_a_move) return refuse(Refusal::job_not_waiting);
  if (!find_printer(at, printer))
    return command.printer_id ? not_found("printer_id") : refuse(Refusal::no_printer);
  if (!is_a_move && is_out_of_date(at, *job)) {
    return refuse(Refusal::action_overtaken, {.field = "job_id"},
                  "The order has changed since. Dismiss this job, and reprint the order.");
  }

  Document document = *letter.document;
  document.copy = document.copy || job->state == outbox::State::in_doubt;
  close_job(at, *job);
  return spool(at, printer, letter.topic, letter.subject, std::move(document));
}

Outcome<Job> dismiss_job(Context& at, const DismissJob& command) {
  const auto job = find_job(at, command.job_id);
  if (!job) return refusal_of(job);
  if (!is_stalled(at, *job) && !outbox::is_pending(job->state))
    return refuse(Refusal::job_not_waiting);
  close_job(at, *job);
  return job_of(at.rows, at.rows.get<outbox::Message>(job->id));
}

}  // namespace baize::printing
