#include "gateway/transport/pages.h"

#include <algorithm>

#include "gateway/describe/describe.h"

namespace baize::gateway {
namespace {

constexpr std::string_view openapi_path = "/api/openapi.json";

const ClientFile* find_file(std::string_view path) {
  const auto files = client_files();
  const auto found = std::ranges::find(files, path, &ClientFile::path);
  return found == files.end() ? nullptr : &*found;
}

}  // namespace

bool is_page(const Request& request) {
  const auto path = request.path();
  const bool is_api = path == "/api" || path == metrics_path || path.starts_with("/api/") ||
                      path.starts_with("/ws/");
  return request.method == "GET" && (path == openapi_path || !is_api);
}

Response page_for(const Request& request, const Host& host) {
  const Position position = host.position();
  if (request.path() == openapi_path) {
    // A process has one host.
    static const std::string document = openapi_document(host.table());
    return {.fixed_body = document, .position = position};
  }

  // An asset's name holds its hash. Any other path is a screen, which the client itself routes to.
  const bool is_asset = request.path().starts_with("/assets/");
  const ClientFile* file = find_file(request.path());
  if (!file && !is_asset) file = find_file("/index.html");
  if (!file) return refused(not_found("path").value(), position);

  const bool gzip = request.accept_encoding.find("gzip") != std::string_view::npos;
  Response response{.fixed_body = gzip ? file->gzipped : file->plain,
                    .content_type = file->content_type,
                    .cache_control = is_asset ? "public, max-age=31536000, immutable" : "no-cache",
                    .position = position,
                    .headers = {{"Vary", "Accept-Encoding"}}};
  if (gzip) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

}  // namespace baize::gateway
