#include "cli/parts.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <system_error>

#include "gateway/importers/table/decoding.h"

namespace baize::cli {
namespace {

constexpr std::size_t block_size = 1 << 20;
constexpr std::size_t largest_wide_file = 256 << 20;

std::optional<std::int64_t> size_of(const OpenFile& file) {
  struct stat about{};
  if (fstat(fileno(file.get()), &about) != 0 || !S_ISREG(about.st_mode)) return std::nullopt;
  return about.st_size;
}

Outcome<OpenFile> copy_of(const OpenFile& pipe) {
  OpenFile copy = temporary_file();
  for (std::string block; std::feof(pipe.get()) == 0; block.clear()) {
    if (const auto read = fill(pipe, block, block_size); !read) return refusal_of(read);
    append_to(copy, block);
  }
  return copy;
}

Outcome<OpenFile> in_utf8(OpenFile file) {
  const auto size = static_cast<std::size_t>(size_of(file).value_or(0));
  std::string bytes;
  if (std::fseek(file.get(), 0, SEEK_SET) != 0) return unreadable();
  if (const auto read = fill(file, bytes, std::min<std::size_t>(size, 1024)); !read)
    return refusal_of(read);
  if (!gateway::table::is_wide(bytes)) return file;
  if (size > largest_wide_file) {
    return refuse(
        Refusal::body_too_large, {},
        fmt::format("A file in UTF-16 may hold {} bytes. Save it as UTF-8.", largest_wide_file));
  }
  return fill(file, bytes, size)
      .and_then([&] { return gateway::table::decode_lines(bytes); })
      .map([](const std::string& text) {
        OpenFile copy = temporary_file();
        append_to(copy, text);
        return copy;
      });
}

}  // namespace

OpenFile temporary_file() {
  OpenFile file(std::tmpfile());
  if (!file) throw std::system_error(errno, std::generic_category(), "a temporary file");
  return file;
}

void append_to(const OpenFile& file, std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0)
    throw std::system_error(errno, std::generic_category(), "a temporary file");
}

Outcome<Parts> Parts::open(const std::string& name, std::size_t part_size, Cut cut) {
  OpenFile file = open_input(name);
  if (!file) return unreadable();
  Outcome<OpenFile> whole = size_of(file) ? std::move(file) : copy_of(file);
  return std::move(whole).and_then(in_utf8).map(
      [&](OpenFile text) { return Parts(std::move(text), part_size, std::move(cut)); });
}

Parts::Parts(OpenFile file, std::size_t part_size, Cut cut)
    : file_(std::move(file)),
      part_size_(part_size),
      cut_(std::move(cut)),
      size_(size_of(file_).value_or(0)) {
  rewind();
}

Outcome<std::string> Parts::next() {
  std::string part = std::exchange(rest_, {});
  // A small file needs only a small buffer.
  const std::size_t wanted =
      std::max(part.size(), std::min(part_size_, static_cast<std::size_t>(size_) + 1));
  if (const auto read = fill(file_, part, wanted); !read) return refusal_of(read);
  const auto end = part.size() < wanted ? std::nullopt : cut_(part);
  if (end > 0) {
    rest_ = part.substr(*end);
    part.resize(*end);
  }
  return part;
}

void Parts::rewind() {
  if (std::fseek(file_.get(), 0, SEEK_SET) != 0)
    throw std::system_error(errno, std::generic_category(), "rewinding a file");
  rest_.clear();
}

}  // namespace baize::cli
