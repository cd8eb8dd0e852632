#include "engine/rules/printing/rules.h"
#include "events/text.h"
#include "projections/outbox/addresses.h"
#include "projections/printing/printing.h"
#include "projections/terms/terms.h"

namespace baize::printing {
namespace {

constexpr std::int64_t most_printers = 16;

bool is_a_printers_port(std::int64_t port) { return port >= 9100 && port <= 9109; }

/// Jobs hold customers' words, which must not be posted to just anything that listens. Either it
/// first answers as a printer does, or it is on a port that is kept for printers.
Outcome<void> check_printer_address(const Setup& setup) {
  if (!outbox::is_private(setup.host)) return invalid("host", Cause::not_allowed);
  if (!setup.confirms && !is_a_printers_port(setup.port))
    return invalid("port", Cause::not_allowed);
  return {};
}

Outcome<Printer> set_up_printer(Context& at, PrinterId id, const Setup& setup) {
  if (const auto allowed = check_printer_address(setup); !allowed) return refusal_of(allowed);
  for (const Printer& other : printers_of(at)) {
    if (other.id == id) continue;
    if (folded(other.setup.name) == folded(setup.name))
      return invalid("name", Cause::duplicate_row);
    if (other.setup.host == setup.host && other.setup.port == setup.port)
      return invalid("host", Cause::duplicate_row);
  }
  const auto* before = at.rows.find<Printer>(id);
  if (!before || before->setup != setup) at.record(PrinterSetUp{id, setup});
  return at.rows.get<Printer>(id);
}

}  // namespace

Outcome<Printer> add_printer(Context& at, const AddPrinter& command) {
  if (std::ssize(printers_of(at)) >= most_printers) return limit_reached("printers", most_printers);

  const auto language = command.language.value_or(terms::settings_of(at).receipt_language);
  const auto usual_charset = language == terms::Language::zh ? Charset::gbk : Charset::pc858;
  return set_up_printer(at, at.new_id<PrinterId>(),
                        {.name = command.name,
                         .host = command.host,
                         .port = command.port,
                         .confirms = command.confirms,
                         .columns = command.columns,
                         .charset = command.charset.value_or(usual_charset),
                         .language = language,
                         .categories = command.categories,
                         .other_categories = command.other_categories,
                         .receipts = command.receipts});
}

Outcome<Printer> change_printer(Context& at, const ChangePrinter& command) {
  const auto printer = find_printer(at, command.printer_id);
  if (!printer) return refusal_of(printer);

  const Setup& was = printer->setup;
  return set_up_printer(
      at, printer->id,
      {.name = command.name.value_or(was.name),
       .host = command.host.value_or(was.host),
       .port = command.port.value_or(was.port),
       .confirms = command.confirms.value_or(was.confirms),
       .columns = command.columns.value_or(was.columns),
       .charset = command.charset.value_or(was.charset),
       .language = command.language.value_or(was.language),
       .categories = command.categories.value_or(was.categories),
       .other_categories = command.other_categories.value_or(was.other_categories),
       .receipts = command.receipts.value_or(was.receipts)});
}

Outcome<Printers> remove_printer(Context& at, const RemovePrinter& command) {
  if (const auto found = find_printer(at, command.printer_id); !found) return refusal_of(found);
  at.record(PrinterRemoved{command.printer_id});
  return list_printers(at, {});
}

}  // namespace baize::printing
