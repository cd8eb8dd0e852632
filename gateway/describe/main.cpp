// Prints the web client's types, for the build.

#include <fmt/core.h>

#include "gateway/describe/describe.h"

int main() try {
  fmt::print("{}",
             baize::gateway::typescript_declarations(baize::gateway::routes(), baize::catalogue()));
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
