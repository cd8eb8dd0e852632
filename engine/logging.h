#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

/// What the program says about itself, on stderr. Never a secret, and never a person's name.
namespace baize::logging {

enum class Level : std::uint8_t { debug, info, warning, error };

struct Detail {
  Detail(std::string_view key, std::string_view text);
  Detail(std::string_view key, std::int64_t number);

  std::string json;
};

/// A server writes a JSON object a line. Until this is called, warnings and errors are written
/// as plain sentences, for a person at a terminal.
void write_json_from(Level least);

bool is_on(Level level);
void write(Level level, std::string_view message, std::initializer_list<Detail> details = {});

}  // namespace baize::logging
