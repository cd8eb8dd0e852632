#include "engine/log/head.h"

#include <fmt/core.h>

#include <charconv>

#include "engine/files.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

std::string text_of(const Head& head) {
  return fmt::format("{}\n{}\n", head.position, to_hex(merkle::bytes_of(head.root)));
}

}  // namespace

Head read_head(const std::string& path) {
  const auto text = read_file(path);
  if (!text) throw Damage(path + " is missing, so nothing shows that the log is whole");

  Head head;
  const auto lines = split(*text, '\n');
  if (lines.size() == 3 && lines[1].size() == 2 * head.root.size()) {
    head.position = parse_integer(lines[0]).value_or(0);
    for (std::size_t byte = 0; byte < head.root.size(); ++byte) {
      const char* digits = &lines[1][2 * byte];
      std::from_chars(digits, digits + 2, head.root[byte], 16);
    }
  }
  if (head.position < 0 || text_of(head) != *text) throw Damage(path + " is damaged");
  return head;
}

void write_head(const std::string& path, const Head& head) { replace_file(path, text_of(head)); }

}  // namespace baize
