#include "cli/terminal.h"

#include <fmt/core.h>
#include <termios.h>
#include <unistd.h>
#include <utf8proc.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/commands.h"
#include "engine/machine/time.h"
#include "events/json_writer.h"
#include "events/text.h"

namespace baize::cli {
namespace {

class AlreadyOpen final : public Secrets {
  [[nodiscard]] std::optional<std::string> open(const Sealed& sealed) const override {
    return sealed.bytes;
  }
  [[nodiscard]] Digest digest(std::string_view, std::string_view) const override {
    throw std::logic_error("the command line has no keys");
  }
};

/// The first reason that stdout could not be written.
int output_error = 0;

void put(std::FILE* stream, std::string_view text) noexcept {
  const bool written = std::fwrite(text.data(), 1, text.size(), stream) == text.size();
  if (!written && stream == stdout && output_error == 0) output_error = errno;
}

/// JSON lets through control and direction characters beyond ASCII, and terminals obey them.
std::string escaped(std::string_view json) {
  std::string result;
  while (!json.empty()) {
    std::int32_t character = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(json.data()),
                                       std::ssize(json), &character);
    const auto bytes = json.substr(0, size > 0 ? size : 1);
    result += size > 1 && printable(bytes) != bytes ? fmt::format("\\u{:04x}", character) : bytes;
    json.remove_prefix(bytes.size());
  }
  return result;
}

std::string read_line() {
  std::string line;
  for (int letter = std::getchar(); letter != EOF && letter != '\n' && line.size() < 65536;
       letter = std::getchar()) {
    line += static_cast<char>(letter);
  }
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

std::string ask_quietly(std::string_view prompt) {
  termios usual{};
  tcgetattr(STDIN_FILENO, &usual);
  termios quiet = usual;
  quiet.c_lflag = (quiet.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
  tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  put(stderr, prompt);
  std::string answer = read_line();
  tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  return answer;
}

}  // namespace

void say(std::string_view line) { put(stdout, printable(line) + "\n"); }
void say_json(std::string_view json) { put(stdout, escaped(json) + "\n"); }

bool say_exported(std::string_view text) {
  if (isatty(STDOUT_FILENO) == 0) {
    put(stdout, text);
  } else {
    for (const auto line : split(trimmed(text), '\n'))
      say(line.substr(0, line.find_last_not_of('\r') + 1));
  }
  return output_error == 0;
}

std::string json_of(Ref reply) {
  const AlreadyOpen secrets;
  return to_json(reply, &secrets);
}

void remark(std::string_view line) { put(stderr, printable(line) + "\n"); }

void complain(std::string_view line) noexcept try {
  remark("baize: " + std::string(line));
} catch (...) {
  put(stderr, "baize: out of memory\n");
}

void finish_output() {
  if (std::fflush(stdout) != 0 && output_error == 0) output_error = errno;
  if (output_error != 0 && output_error != EPIPE) {
    throw std::system_error(output_error, std::generic_category(), "cannot write the output");
  }
}

void say_table(std::string_view indent, std::string_view align,
               const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(align.size());
  for (const auto& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(printable(row[column])));
    }
  }
  for (const auto& row : rows) {
    std::string line(indent);
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - display_width(printable(row[column])), ' ');
      line += align[column] == 'r' ? padding + row[column] : row[column] + padding;
      line += "  ";
    }
    say(line.erase(line.find_last_not_of(' ') + 1));
  }
}

std::string read_password(bool from_stdin) {
  if (from_stdin) return read_line();
  if (isatty(STDIN_FILENO) == 0) {
    throw Failure(Exit::refused,
                  "there is no terminal to ask for a password on; use --password-stdin");
  }
  std::string password = ask_quietly("Password: ");
  if (ask_quietly("Again: ") != password) throw Failure(Exit::refused, "the passwords differ");
  return password;
}

ProgressMeter::ProgressMeter(std::string doing)
    : doing_(std::move(doing)), next_(uptime() + Duration{300'000}) {}

void ProgressMeter::show(Position done, Position total) {
  if (uptime() < next_ || total == 0) return;
  const auto line =
      fmt::format("{}: {}% ({} of {} events)", doing_, done * 100 / total, done, total);
  on_screen_ = isatty(STDERR_FILENO) != 0;
  put(stderr, on_screen_ ? "\r" + line : line + "\n");
  next_ = uptime() + (on_screen_ ? Duration{100'000} : seconds(2));
}

void ProgressMeter::clear() noexcept {
  if (std::exchange(on_screen_, false)) put(stderr, "\r\x1b[K");
}

}  // namespace baize::cli
