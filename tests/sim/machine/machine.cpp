#include "tests/sim/machine/machine.h"

#include <fmt/core.h>
#include <rocksdb/env.h>
#include <sodium.h>

#include "engine/machine/random.h"
#include "engine/machine/time.h"
#include "events/errors.h"

namespace baize {
namespace sim {
namespace {

Machine*& the_machine() {
  static Machine* machine = nullptr;
  return machine;
}

}  // namespace

Machine::Machine(Chance chance)
    : scheduler(chance.fork()),
      drive(chance.fork()),
      entropy(chance.fork()),
      env(rocksdb_on(*this)) {
  ensure(std::exchange(the_machine(), this) == nullptr, "there is a machine already");
}

Machine::~Machine() { the_machine() = nullptr; }

Machine& Machine::current() { return *the_machine(); }

Instant Machine::true_time() const {
  static const Instant friday_evening = parse_instant("2026-03-06T18:00:00Z").value();
  return friday_evening + scheduler.elapsed();
}

void Machine::reboot_after(Duration off) {
  scheduler.pass(off);
  booted_at = scheduler.elapsed();
  ++boots;
}

void Machine::step() {
  drive.let_others_finish();
  if (!scheduler.step()) scheduler.pass({10'000});
}

}  // namespace sim

using sim::Machine;

Instant real_time() { return Machine::current().true_time() + Machine::current().clock_error; }

Duration uptime() {
  return {Machine::current().scheduler.elapsed().micros - Machine::current().booted_at.micros};
}

void rest_for(Duration) {}

std::string boot_name() { return std::to_string(Machine::current().boots); }

void start_sodium() { ensure(sodium_init() >= 0, "libsodium cannot start"); }

void fill_random(void* out, std::size_t size) {
  for (std::size_t byte = 0; byte < size; ++byte)
    static_cast<char*>(out)[byte] = static_cast<char>(Machine::current().entropy.next());
}

namespace logging {

Detail::Detail(std::string_view key, std::string_view text)
    : json(fmt::format("{}={}", key, text)) {}
Detail::Detail(std::string_view key, std::int64_t number)
    : json(fmt::format("{}={}", key, number)) {}

void write_json_from(Level) {}
bool is_on(Level) { return true; }

void write(Level level, std::string_view message, std::initializer_list<Detail> details) {
  std::string line(message);
  for (const Detail& detail : details) line += ", " + detail.json;
  if (Machine::current().hear) Machine::current().hear(level, line);
}

}  // namespace logging
}  // namespace baize
