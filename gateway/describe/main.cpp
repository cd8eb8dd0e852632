// Prints the web client's types or the OpenAPI document, for the build.

#include <fmt/core.h>

#include "gateway/describe/describe.h"

int main(int count, char** words) try {
  using namespace baize::gateway;
  const bool as_openapi = count > 1 && std::string_view(words[1]) == "openapi";
  fmt::print("{}", as_openapi ? openapi_document(routes())
                              : typescript_declarations(routes(), baize::catalogue()));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
