#pragma once

#include <string>

#include "events/type.h"

namespace baize {

/// A list of records as RFC 4180 text, under a header of their fields' names and after the
/// byte-order mark by which Excel knows UTF-8. Money is in whole units, as in -12.50. Text that a
/// spreadsheet would run as a formula gets an apostrophe in front.
std::string to_csv(const Field& list, const void* owner, const Secrets& secrets,
                   const Currency& currency);

}  // namespace baize
