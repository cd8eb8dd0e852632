#pragma once

#include <string>

#include "events/type.h"

namespace baize {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// One cell. It is always quoted, since a spreadsheet may also split at a semicolon or a tab.
std::string csv_text(std::string_view text);
std::string csv_header(const Type& type);
/// A list or a record within it is written as JSON.
std::string csv_line(Ref row, const Secrets& secrets, const Currency& currency);

/// A list of records as RFC 4180 text, under a header of their fields' names and after the
/// byte-order mark by which Excel knows UTF-8. Money is in whole units, as in -12.50. Text that a
/// spreadsheet would run as a formula gets an apostrophe in front.
std::string to_csv(const Field& list, const void* owner, const Secrets& secrets,
                   const Currency& currency);

}  // namespace baize
