#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "schemas/timekeeping_api.h"

namespace baize::cli {
namespace {

using timekeeping::ClockView;

Exit report(const Common& common, const ClockView& clock) {
  if (common.json) {
    say_json(json_of(clock));
  } else if (!clock.machine_time) {
    say("The books keep " + to_text(clock.time));
  } else {
    say_table("", "ll",
              {{"The books keep", to_text(clock.time)},
               {"The machine shows", to_text(*clock.machine_time)}});
    say("If the machine is wrong, put its clock right. If it is right, run `baize clock confirm`.");
  }
  return Exit::fine;
}

}  // namespace

Exit show_clock(const Common& common) {
  return report(common, Books(common.data).ask<ClockView>(timekeeping::ShowClock{}));
}

Exit set_clock(const Common& common, const std::optional<std::string>& given) {
  const auto time = given ? parse_instant(*given) : std::nullopt;
  if (given && !time) {
    throw Failure(Exit::refused, "TIME must be written like 2026-03-06T21:30:00+01:00");
  }
  return report(common, Books(common.data).ask<ClockView>(timekeeping::SetClock{time}));
}

}  // namespace baize::cli
