#pragma once

#include <span>

#include "events/postings.h"
#include "projections/rows.h"

namespace baize {

/// The journal's reducer. It sees postings and nothing else.
void post(Rows& rows, std::span<const Posting> postings);

}  // namespace baize
