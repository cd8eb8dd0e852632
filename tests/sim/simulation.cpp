#include "tests/sim/simulation.h"

#include "engine/machine/time.h"
#include "engine/rules/timekeeping/rules.h"
#include "tests/sim/crowd.h"
#include "tests/sim/ordeals.h"
#include "tests/sim/violation.h"

namespace baize::sim {
namespace {

constexpr std::int64_t crashes_per_seed = 10;
constexpr auto restored_path = "/restored";

class Simulation {
 public:
  Simulation(Chance chance, Report& report, std::ostream* trace)
      : chance_(chance),
        report_(report),
        stage_(chance_.fork(), report, trace),
        crowd_(chance_.fork(), stage_.model().tally, std::bind_front(&Stage::post, &stage_)) {}

  void run() {
    for (const auto until = report_.crashes + crashes_per_seed; report_.crashes < until;) {
      trade(chance_.pick({5, 100, 600}));
      change_the_weather();
      trade(chance_.pick({0, 20}));
      strike();
    }
    close_the_books();
  }

 private:
  [[nodiscard]] Engine& engine() { return stage_.server().engine(); }
  [[nodiscard]] Drive& drive() { return stage_.machine.drive; }

  void trade(std::int64_t turns) {
    for (; turns > 0; --turns) {
      take_turn();
      if (!stage_.is_up()) start_again();
    }
  }

  void take_turn() {
    if (chance_.one_in(3)) crowd_.stir(engine().now(), engine().durable());
    if (chance_.one_in(6)) stage_.machine.scheduler.pass({chance_.pick({1, 3, 50}) * 1000});
    if (chance_.one_in(200))
      stage_.post({"GET", chance_.pick({"/api/v1/checkpoint", "/api/v1/status"})});
    if (chance_.one_in(300)) drive().leave_free(Drive::size);
    stage_.step();
    if (stage_.is_up()) check_last_run();
  }

  void check_last_run() {
    if (stage_.omen.disk_misbehaved || stage_.server().api().site().runs.is_busy()) return;
    if (!chance_.one_in(20)) return;
    for (const audit::Run& run : stage_.server().api().site().runs.list().runs) {
      for (const auto& fault : run.report->faults)
        require(has_been_full_, "{} found: {}", name_of(run.tool), fault.message);
    }
  }

  void start_again() {
    crowd_.hang_up();
    has_been_full_ = false;
    for (int tries = 0;; ++tries) {
      stage_.stop();
      if (!stage_.omen.is_waiting() && chance_.one_in(5))
        ++report_.counts[flip_a_bit(stage_, chance_) ? "flipped bits refused"
                                                     : "flipped bits harmless"];
      if (!stage_.omen.is_waiting() && chance_.one_in(8))
        stage_.omen.foretell(any_mishap(), Place::start, chance_);
      if (tries == 3) drive().leave_free(Drive::size);
      if (stage_.start()) break;
    }
    if (stage_.omen.place() == Place::start) stage_.omen.lift();
    has_been_full_ = drive().free_bytes(books_path) < Engine::least_free_bytes;
  }

  void change_the_weather() {
    if (chance_.one_in(8)) {
      has_been_full_ = stage_.omen.disk_misbehaved = true;
      drive().leave_free(chance_.pick({0, 5000, 50 << 20}));
    }
    if (chance_.one_in(8)) stage_.machine.scheduler.pass(hours(chance_.pick({1, 20, 24 * 40})));
    if (chance_.one_in(4)) jump_the_clock();
    if (engine().disputed_time() && chance_.one_in(2)) {
      const std::string right =
          fmt::format(R"({{"time":"{}"}})", to_text(stage_.machine.true_time()));
      stage_.post({"PUT", "/api/v1/clock", chance_.one_in(2) ? right : "{}"});
    }
  }

  void jump_the_clock() {
    const Instant before = engine().now();
    const bool was_held = engine().disputed_time().has_value();
    const Duration error = minutes(chance_.pick({2, 60, 60 * 24 * 30, 60 * 24 * 365}));
    stage_.machine.clock_error = {error.micros * chance_.pick({-1, 0, 1})};
    stage_.say("the clock jumps to " + to_text(real_time()));
    ++report_.counts["clock jumps"];
    // A clock that was held may go over to the machine's when that can be believed again.
    require(
        timekeeping::agree(engine().now(), before) || (was_held && engine().now() == real_time()),
        "the books' time jumped from {} to {}", to_text(before), to_text(engine().now()));
  }

  Mishap any_mishap() {
    using enum Mishap;
    return chance_.pick(
        {power_cut, power_cut, power_cut, kill, kill, io_error, io_error, disk_fills});
  }

  /// Picks a place and a mishap, gives the server cause to go there, and waits a while.
  void strike() {
    const auto place =
        static_cast<Place>(chance_.one_in(4) ? 0 : chance_.between(0, std::ssize(place_names) - 1));
    const Mishap mishap = any_mishap();
    if (place == Place::elsewhere && mishap <= Mishap::kill) drive().crash(mishap);
    stage_.omen.foretell(mishap, place, chance_);
    if (place == Place::elsewhere && drive().crashed()) stage_.omen.lift();
    lead_to(place);
    if (!stage_.is_up()) start_again();
    for (int turns = 0; turns < 300 && stage_.omen.is_waiting(); ++turns) trade(1);
    stage_.omen.lift();
  }

  void lead_to(Place place) {
    const auto run = [&](std::string_view tool) {
      stage_.post({"POST", "/api/v1/runs", fmt::format(R"({{"tool":"{}"}})", tool)});
    };
    // Makes a thing, and then unmakes it.
    const auto short_lived = [&](const Ask& making, Ask ending) {
      stage_.post(making, [this, ending](const Response& made) mutable {
        if (made.refusal || !stage_.is_up()) return;
        ending.target.replace(ending.target.find('*'), 1, data_of(made)["id"].text());
        stage_.post(ending);
      });
    };
    if (place == Place::rebuild) run(chance_.pick({"rebuild", "rebuild", "reconcile"}));
    if (place == Place::backup) run("backup");
    if (place == Place::erasure) {
      short_lived({"POST", "/api/v1/players", R"({"name":"Gone Soon"})"},
                  {"POST", "/api/v1/players/*/erase", R"({"reason":"Asked"})"});
    }
    if (place == Place::credentials) {
      const Ask issue{"POST", "/api/v1/tokens", R"({"role":"operator","expires_in_days":0})"};
      stage_.post(issue);
      short_lived(issue, {"DELETE", "/api/v1/credentials/*"});
    }
    if (place == Place::row_flush || place == Place::start || place == Place::restore)
      stage_.stop();
    if (place == Place::restore) {
      restore_backup(stage_, restored_path);
      remove_tree(restored_path);
      sync_folder("/");
    }
  }

  /// With nothing more going wrong, every tool must pass and a last power cut must lose nothing.
  void close_the_books() {
    drive().leave_free(Drive::size);
    stage_.omen.lift();
    stage_.stop();
    stage_.start();
    for (const char* tool : {"verify", "reconcile", "backup"}) {
      stage_.settle();
      stage_.call({"POST", "/api/v1/runs", fmt::format(R"({{"tool":"{}"}})", tool)});
      const Json run = data_of(stage_.call({"GET", "/api/v1/runs"}))["runs"][0];
      require(run["tool"] == tool && run["state"] == "passed", "{} gives {:.600}", tool,
              run.json());
    }
    stage_.call({"GET", "/api/v1/status"});
    stage_.check();
    report_.counts["events"] += engine().position();
    stage_.stop();
    drive().with_files([&](FileSystem& files) { files.lose_power(chance_); });
    restore_backup(stage_, restored_path);
  }

  Chance chance_;
  Report& report_;
  Stage stage_;
  Crowd crowd_;
  /// Since the server started.
  bool has_been_full_ = false;
};

}  // namespace

void simulate(std::uint64_t seed, Report& report, std::ostream* trace) {
  ++report.seeds;
  Simulation(Chance(seed), report, trace).run();
}

}  // namespace baize::sim
