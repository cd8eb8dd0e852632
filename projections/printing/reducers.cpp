#include "projections/printing/printing.h"

namespace baize::printing {

void reduce(Rows& rows, const Stamp& stamp, const PrinterSetUp& event) {
  if (!rows.find<Printer>(event.printer_id))
    rows.edit_or_add(PrintersAt{stamp.venue_id}).printer_ids.push_back(event.printer_id);
  rows.put(Printer{event.printer_id, event.setup});
}

void reduce(Rows& rows, const Stamp& stamp, const PrinterRemoved& event) {
  rows.edit<Printer>(event.printer_id).removed = true;
  std::erase(rows.edit<PrintersAt>(stamp.venue_id).printer_ids, event.printer_id);
}

void reduce(Rows& rows, const Stamp&, const SlipPrinted& event) {
  rows.put(PrintedSlip{event.shift_id});
}

}  // namespace baize::printing
