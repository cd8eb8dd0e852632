#pragma once

#include <string>
#include <string_view>

#include "events/outcome.h"

namespace baize::gateway::table {

/// A file's bytes as UTF-8, with `\n` line ends and no byte-order marks.
/// Reads UTF-8, UTF-16, UTF-32 with a mark, and Windows-1252. Refuses what is not text.
Outcome<std::string> decode(std::string_view bytes);

/// The same for text that programs have added to over the years, in whatever encoding: each line
/// that is not UTF-8 is read as Windows-1252.
Outcome<std::string> decode_lines(std::string_view bytes);
/// Whether it is in UTF-16 or UTF-32.
bool is_wide(std::string_view bytes);

/// UTF-8 with each accent joined to its letter (NFC), so that equal names have equal bytes.
std::string composed(std::string_view text);

/// UTF-8 with full-width digits, no-break spaces and the like in their plain forms (NFKC).
std::string plain_forms(std::string_view text);

}  // namespace baize::gateway::table
