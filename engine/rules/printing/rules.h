#pragma once

#include "engine/rules/context.h"
#include "schemas/printing_api.h"

namespace baize::printing {

// printers.cpp

Outcome<Printer> add_printer(Context& at, const AddPrinter& command);
Outcome<Printer> change_printer(Context& at, const ChangePrinter& command);
Outcome<Printers> remove_printer(Context& at, const RemovePrinter& command);

// jobs.cpp

/// Never refuses, since no sale may wait for a printer: a job that finds the queue full fails.
Job spool(Context& at, PrinterId printer, outbox::Topic topic, AnyId subject, Document document);

Outcome<Job> print_test_page(Context& at, const PrintTestPage& command);
Outcome<Job> queue_receipt(Context& at, const QueueReceipt& command);
Outcome<Job> queue_credit_note(Context& at, const QueueCreditNote& command);
Outcome<Job> queue_slip(Context& at, const QueueSlip& command);
Outcome<Job> print_again(Context& at, const PrintAgain& command);
Outcome<Job> dismiss_job(Context& at, const DismissJob& command);

}  // namespace baize::printing
