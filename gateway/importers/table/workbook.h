#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"

namespace baize::gateway::table {

struct Sheet {
  std::string name;
  /// As `decode` would give its CSV, with each row on the line of its own number.
  std::string text;
};

/// Whether it is a zip archive or an Office compound file, as every workbook is.
bool is_workbook(std::string_view bytes);

/// The worksheets of an .xlsx file (ECMA-376) that are not hidden. A formula has the value that was
/// saved with it. Refuses other workbooks by name.
Outcome<std::vector<Sheet>> read_workbook(std::string_view bytes);

}  // namespace baize::gateway::table
