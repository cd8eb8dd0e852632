#pragma once

// Headers in, headers out, and the line in the server's log.

#include <string>
#include <string_view>

#include "gateway/http.h"

namespace baize::gateway {

/// Notes a header, if it is one that the gateway reads.
void read_header(Request& request, std::string_view name, std::string_view value, bool from_proxy);

/// The status line and headers, with the blank line after them.
std::string head_of(const Request& request, const Response& response, bool keep_alive);

void log_exchange(const Request& request, const Response& response, Duration took);

}  // namespace baize::gateway
