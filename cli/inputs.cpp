#include "cli/inputs.h"

#include <fmt/core.h>

#include <system_error>

#include "cli/commands.h"
#include "engine/files.h"
#include "events/text.h"
#include "replay/verify.h"

namespace baize::cli {

OpenFile open_input(const std::string& name) {
  return OpenFile(std::fopen(name == "-" ? "/dev/stdin" : name.c_str(), "rb"));
}

Refusing unreadable() {
  return refuse(Refusal::invalid_file, {}, std::generic_category().message(errno));
}

Outcome<void> fill(const OpenFile& file, std::string& bytes, std::size_t size) {
  const std::size_t had = bytes.size();
  bytes.resize(size);
  bytes.resize(had + std::fread(bytes.data() + had, 1, size - had, file.get()));
  if (std::ferror(file.get()) != 0) return unreadable();
  return {};
}

Outcome<std::string> read_input_file(const std::string& name, std::size_t limit) {
  constexpr std::size_t block = 64 << 10;
  const OpenFile file = open_input(name);
  if (!file) return unreadable();
  std::string contents;
  while (contents.size() <= limit && std::feof(file.get()) == 0) {
    if (const auto read = fill(file, contents, contents.size() + block); !read)
      return refusal_of(read);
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

VerifierKey verifier_key(const std::string& given, std::string_view option) {
  auto key = parse_key(key_text(given));
  if (!key)
    throw Failure(Exit::refused,
                  std::string(option) + key.error().message.substr(std::size("key") - 1));
  return std::move(*key);
}

}  // namespace baize::cli
