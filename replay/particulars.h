#pragma once

#include "replay/study.h"
#include "schemas/feed_api.h"

namespace baize::feed {

/// The one place where what was kept of a hand is opened. No row holds it.
Outcome<Particulars> show_particulars(const Study& books, const ShowParticulars& query);

}  // namespace baize::feed
