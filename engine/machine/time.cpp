#include "engine/machine/time.h"

#include <ctime>
#include <fstream>
#include <thread>

namespace baize {
namespace {

/// To the millisecond, which is as much as a browser can hand back.
Duration reading_of(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return {seconds(now.tv_sec).micros + (now.tv_nsec / 1'000'000 * 1000)};
}

}  // namespace

Instant real_time() { return Instant{} + reading_of(CLOCK_REALTIME); }

Duration uptime() { return reading_of(CLOCK_BOOTTIME); }

void rest_for(Duration span) {
  std::this_thread::sleep_for(std::chrono::microseconds(span.micros));
}

std::string boot_name() {
  std::string name;
  std::ifstream("/proc/sys/kernel/random/boot_id") >> name;
  return name;
}

}  // namespace baize
