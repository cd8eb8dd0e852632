#include "engine/clock.h"

#include <chrono>

#include "engine/files.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {

Instant real_time() {
  // To the millisecond, which is as much as a browser can hand back.
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return {std::chrono::duration_cast<std::chrono::milliseconds>(now).count() * 1000};
}

Clock::Clock(std::string path)
    : path_(std::move(path)),
      manual_(parse_instant(trimmed(read_file(path_).value_or(""))).value_or(Instant{})) {}

void Clock::move_to(Instant time) {
  ensure(is_manual(), "only a manual clock can be moved");
  if (time <= *manual_) return;
  replace_file(path_, to_text(time) + "\n");
  manual_ = time;
}

}  // namespace baize
