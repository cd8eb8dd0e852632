// Prints the web client's types or an OpenAPI document, for the build.

#include <fmt/core.h>

#include "gateway/core/office/routes.h"
#include "gateway/describe/describe.h"

int main(int count, char** words) try {
  using namespace baize::gateway;
  const std::string_view wanted = count > 1 ? words[1] : "";
  const Routes& at_core = baize::core::routes();
  if (wanted == "typescript") {
    fmt::print("{}", typescript_declarations({&routes(), &at_core}, baize::catalogue()));
  } else {
    fmt::print("{}", openapi_document(wanted == "core-openapi" ? at_core : routes()));
  }
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
