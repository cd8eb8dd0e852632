#include "engine/logging.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <atomic>

#include "events/json_writer.h"
#include "events/text.h"

namespace baize::logging {
namespace {

std::atomic<bool> as_json = false;

spdlog::level::level_enum to_spdlog(Level level) {
  using namespace spdlog::level;
  return std::array{debug, info, warn, err}.at(static_cast<std::size_t>(level));
}

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("baize", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%l: %v");
    made.set_level(spdlog::level::warn);
    return made;
  }();
  return instance;
}

}  // namespace

Detail::Detail(std::string_view key, std::string_view text)
    : json(json_string(key) + ":" + json_string(printable(text))) {}

Detail::Detail(std::string_view key, std::int64_t number)
    : json(json_string(key) + ":" + std::to_string(number)) {}

void write_json_from(Level least) {
  logger().set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v})",
                       spdlog::pattern_time_type::utc);
  logger().set_level(to_spdlog(least));
  as_json = true;
}

bool is_on(Level level) { return logger().should_log(to_spdlog(level)); }

void write(Level level, std::string_view message, std::initializer_list<Detail> details) {
  if (!is_on(level)) return;
  std::string line = as_json ? Detail("message", message).json : printable(message);
  for (const Detail& detail : details) line += (as_json ? "," : " ") + detail.json;
  logger().log(to_spdlog(level), line);
}

}  // namespace baize::logging
