#pragma once

// What is the same for everyone: the web client's files, and the OpenAPI document.

#include <span>
#include <string_view>

#include "gateway/host.h"

namespace baize::gateway {

struct ClientFile {
  std::string_view path;
  std::string_view content_type;
  std::string_view plain;
  std::string_view gzipped;
};

/// Defined by the build.
std::span<const ClientFile> client_files();

bool is_page(const Request& request);
Response page_for(const Request& request, const Host& host);

}  // namespace baize::gateway
