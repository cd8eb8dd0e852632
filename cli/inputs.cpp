#include "cli/inputs.h"

#include <fmt/core.h>

#include <array>
#include <cstdio>
#include <memory>
#include <system_error>

#include "cli/commands.h"
#include "engine/files.h"
#include "events/text.h"

namespace baize::cli {

Outcome<std::string> read_input_file(const std::string& name, std::size_t limit) {
  const auto unreadable = [] {
    return refuse(Refusal::invalid_file, {}, std::generic_category().message(errno));
  };
  const auto close = [](std::FILE* file) { std::ignore = std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      std::fopen(name == "-" ? "/dev/stdin" : name.c_str(), "rb"), close);
  if (!file) return unreadable();
  std::string contents;
  std::array<char, 65536> block{};
  while (contents.size() <= limit && std::feof(file.get()) == 0) {
    contents.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) return unreadable();
  }
  if (contents.size() > limit)
    return refuse(Refusal::body_too_large, {},
                  fmt::format("The file is larger than {} bytes.", limit));
  return contents;
}

void refuse_file(const std::string& name, const Refused& refusal) {
  throw Failure(http_status(refusal.code) < 500 ? Exit::refused : Exit::unusable,
                name + ": " + refusal.message);
}

std::string must_read(const std::string& name, std::size_t limit) {
  auto contents = read_input_file(name, limit);
  if (!contents) refuse_file(name, contents.error());
  return std::move(*contents);
}

std::string key_text(const std::string& given) {
  constexpr std::size_t longest_key = 200;
  const bool is_a_key = given.find('+') != std::string::npos && !exists(given);
  return is_a_key ? given : std::string(trimmed(must_read(given, longest_key)));
}

}  // namespace baize::cli
