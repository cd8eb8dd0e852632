// generate NAME.bfbs NAME.h NAME.cpp

#include <flatbuffers/util.h>
#include <fmt/core.h>

#include <stdexcept>
#include <string>

#include "events/generator/emit.h"
#include "events/generator/model.h"

namespace {

/// An untouched file spares everything that includes it a rebuild.
void write_if_changed(const char* path, const std::string& text) {
  std::string old;
  if (flatbuffers::LoadFile(path, true, &old) && old == text) return;
  if (!flatbuffers::SaveFile(path, text, true)) {
    throw std::runtime_error(fmt::format("cannot write {}", path));
  }
}

}  // namespace

int main(int count, char** arguments) try {
  std::string bfbs;
  if (count != 4 || !flatbuffers::LoadFile(arguments[1], true, &bfbs)) {
    throw std::runtime_error("usage: generate NAME.bfbs NAME.h NAME.cpp");
  }
  const auto stem = flatbuffers::StripExtension(flatbuffers::StripPath(arguments[1]));
  const auto schema = baize::generator::read_schema(stem, bfbs);
  write_if_changed(arguments[2], baize::generator::emit_header(schema));
  write_if_changed(arguments[3], baize::generator::emit_source(schema));
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "generate: {}\n", error.what());
  return 1;
}
