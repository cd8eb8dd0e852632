#pragma once

#include "cli/books.h"
#include "schemas/feed_api.h"

namespace baize::cli {

/// By its id or its name.
feed::FeedView feed_named(Books& books, const std::string& given);

}  // namespace baize::cli
