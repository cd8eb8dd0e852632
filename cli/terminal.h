#pragma once

// Results go to stdout, and everything else to stderr. People's text is made safe on the way.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "events/type.h"

namespace baize::cli {

void say(std::string_view line = "");
void say_json(std::string_view json);
/// As it is, unless stdout is a terminal. False once nobody is reading.
bool say_exported(std::string_view text);
/// For a reply from Books, whose sealed fields are already open.
std::string json_of(Ref reply);

void remark(std::string_view line);
void complain(std::string_view line) noexcept;

/// Throws when what was said could not be written, unless the reader simply left.
void finish_output();

/// `align` has an `l` or an `r` for each column.
void say_table(std::string_view indent, std::string_view align,
               const std::vector<std::vector<std::string>>& rows);

/// Asks twice with the echo off, or reads one line of standard input.
std::string read_password(bool from_stdin);

/// Says how far a run has got, once it has lasted long enough for anyone to wonder.
class ProgressMeter {
 public:
  explicit ProgressMeter(std::string doing);
  ProgressMeter(const ProgressMeter&) = delete;
  ProgressMeter& operator=(const ProgressMeter&) = delete;
  ~ProgressMeter() { clear(); }

  void show(Position done, Position total);
  void clear() noexcept;

 private:
  std::string doing_;
  Duration next_;
  bool on_screen_ = false;
};

}  // namespace baize::cli
