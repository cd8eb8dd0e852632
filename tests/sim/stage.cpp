#include "tests/sim/stage.h"

#include <ostream>

#include "engine/startup.h"
#include "tests/sim/violation.h"

namespace baize::sim {

Stage::Stage(Chance chance, Report& report, std::ostream* trace)
    : machine(chance.fork()),
      chance_(chance),
      report_(report),
      trace_(trace),
      span_(chance_.pick({20, 100, 400})) {
  machine.hear = [this](logging::Level level, const std::string& line) {
    if (machine.drive.crashed()) return;
    say("log: " + line);
    const bool is_excused =
        omen.disk_misbehaved || omen.phase || line.find("full disk") != std::string::npos;
    defer_violation(
        [&] { require(level < logging::Level::error || is_excused, "logged: {}", line); });
  };
  require(create_store(books_path, {"The Club", "EUR", "Europe/Lisbon", "HQ"}).has_value(),
          "no books could be made");
  model_.emplace(Tally("no game", "no player"));
  start();

  const auto id_from = [&](const Ask& ask) { return data_of(call(ask))["id"].text(); };
  const std::string player = id_from({"POST", "/api/v1/players", R"({"name":"Tally"})"});
  const std::string game = id_from({"POST", "/api/sessions", "{}"});
  call({"POST", "/api/sessions/" + game + "/players", R"({"player_id":")" + player + "\"}"});
  call(
      {"PUT", "/api/v1/upkeep", fmt::format(R"({{"backup_folder":"{}","keep":2}})", backups_path)});
  model_->tally = Tally(game, player);
  onlookers_.connect(*server_, model_->tally);
}

Stage::~Stage() {
  omen.lift();
  machine.drive.crash(Mishap::kill);
  onlookers_.hang_up();
  server_.reset();
  machine.drive.let_others_finish();
}

bool Stage::is_up() const {
  return server_ && !machine.drive.crashed() && !server_->engine().failure();
}

bool Stage::start() {
  omen.disk_misbehaved = false;
  omen.phase = Place::start;
  try {
    server_ = std::make_unique<Server>(books_path, span_, std::bind_front(&Stage::deliver, this));
  } catch (const StoreError& error) {
    say(fmt::format("cannot start: {}", error.what()));
    const bool is_excused = omen.disk_misbehaved && !dynamic_cast<const Damage*>(&error);
    require(is_excused || machine.drive.crashed(), "the books cannot be opened: {}", error.what());
  }
  omen.phase.reset();
  if (!is_up()) return false;
  say(fmt::format("started at position {}", server_->engine().position()));
  if (server_->engine().is_full()) ++report_.counts["starts on a full disk"];
  check();
  onlookers_.connect(*server_, model_->tally);
  return true;
}

void Stage::stop() {
  onlookers_.hang_up();
  omen.phase = Place::row_flush;
  server_.reset();
  omen.phase.reset();
  onlookers_.hang_up();

  const auto crash = machine.drive.crashed();
  machine.drive.recover();
  say(!crash ? "stopped"
             : fmt::format("{} in {}", crash == Mishap::kill ? "killed" : "power cut",
                           place_names.at(static_cast<std::size_t>(omen.place()))));
  if (crash) {
    ++report_.crashes;
    ++report_.crashes_by_place.at(static_cast<std::size_t>(omen.place()));
  }
  if (crash == Mishap::power_cut) machine.reboot_after(seconds(chance_.pick({20, 600, 40'000})));
  throw_deferred();
  model_->check_wreck();
}

std::unique_ptr<Server> Stage::open_aside(const std::string& path) const {
  return std::make_unique<Server>(path, span_, gateway::Channel());
}

void Stage::post(const Ask& ask, std::function<void(const Response&)> then) {
  model_->sent(ask);
  server_->send(ask, [this, ask, then = std::move(then)](const Response& response) {
    defer_violation([&] {
      hear(ask, response);
      if (then) then(response);
    });
  });
}

void Stage::hear(const Ask& ask, const Response& response) {
  say(fmt::format("{} {} {:.300} [{}] -> {} at {} {:.300}", ask.method, ask.target, ask.body,
                  ask.key.value_or(""), response.status, response.position, response.body));
  require(response.status != 500 || omen.disk_misbehaved, "{} {} {} got {}", ask.method, ask.target,
          ask.body, response.body);
  model_->heard(*server_, ask, response);

  ++report_.counts[response.refusal ? fmt::format("answers of {}", response.status)
                                    : "answers of 200"];
  const auto* route = ask.route();
  const bool is_command = route && route->is_decided();
  if (is_command && !response.refusal && !ask.target.ends_with("dry_run=true"))
    report_.commands.insert(fmt::format("{} {}", route->method, route->path));
  const std::uint64_t said = is_command ? std::hash<std::string>()(response.body) : response.status;
  report_.fingerprint = Chance(report_.fingerprint ^ said).next() + response.position;
}

Response Stage::call(const Ask& ask) {
  const auto answer = std::make_shared<std::optional<Response>>();
  post(ask, [answer](const Response& response) { *answer = response; });
  settle();
  require(answer->has_value(), "{} {} was never answered", ask.method, ask.target);
  return **answer;
}

void Stage::step() {
  machine.drive.let_others_finish();
  machine.scheduler.step();
  if (is_up() && chance_.one_in(8)) onlookers_.listen(*server_, *model_);
  throw_deferred();
}

void Stage::settle() {
  for (bool busy = true; busy; throw_deferred()) {
    machine.drive.let_others_finish();
    busy = machine.scheduler.step();
  }
}

void Stage::check() {
  for (const Type* kind : model_->check(*server_)) report_.events.insert(kind->full_name());
}

outbox::Receipt Stage::deliver(const gateway::Errand& errand) {
  using outbox::Fault;
  if (!machine.drive.crashed()) model_->delivered(errand.parcel.message.id);
  constexpr std::array<std::optional<Fault>, 4> turns{
      {{}, Fault::busy, Fault::rejected, Fault::unanswered}};
  return {.fault = turns.at(messages_++ % turns.size())};
}

void Stage::say(std::string_view line) {
  if (trace_) *trace_ << to_text(machine.true_time()) << ' ' << line << '\n';
}

void Stage::defer_violation(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception&) {
    if (!violation_) violation_ = std::current_exception();
  }
}

void Stage::throw_deferred() {
  if (violation_) std::rethrow_exception(std::exchange(violation_, nullptr));
}

}  // namespace baize::sim
