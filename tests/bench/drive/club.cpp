#include "tests/bench/drive/club.h"

#include <fmt/core.h>

#include "tests/bench/drive/load.h"

namespace baize::bench {

Club::Club(const Settings& settings, std::string_view name, Time time)
    : settings_(settings), data_(settings.scratch / name), port_(free_port()) {
  std::vector<std::string> init{"init", "--currency", "EUR", "--zone", "Europe/Lisbon"};
  if (time == Time::manual) init.emplace_back("--manual-clock");
  run(init);
  token_ = make_token("owner");
  serve();
}

Club::~Club() {
  kill_server();
  std::error_code left_for_the_caller;
  std::filesystem::remove_all(data_, left_for_the_caller);
}

Process Club::start(std::vector<std::string> words) const {
  return {command(std::move(words)), settings_.scratch};
}

std::string Club::run(std::vector<std::string> words) { return start(std::move(words)).finish(); }

std::string Club::make_token(std::string role) {
  const std::string line = run({"token", "--role", std::move(role)});
  return line.substr(0, line.find('\n'));
}

Data Club::call(std::string_view method, std::string_view path, std::string_view body) {
  // The commands of a batch have their own keys.
  const bool needs_key = method != "GET" && path != "/api/v1/batch";
  return ask({method, path, token_, needs_key ? fresh_key() : "", body});
}

std::string Club::create(std::string_view path, std::string_view body) {
  return text_of(call("POST", path, body)["id"]);
}

void Club::set_time(std::chrono::sys_seconds time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::hh_mm_ss clock{time - day};
  const std::string header =
      fmt::format("Baize-Time: {}T{:02}:{:02}:{:02}Z\r\n", date_of(day), clock.hours().count(),
                  clock.minutes().count(), clock.seconds().count());
  ask({.method = "GET", .path = "/api/v1/clock", .token = token_, .headers = header});
}

void Club::serve(const std::vector<std::string>& flags) {
  std::vector<std::string> words{"serve", "--listen", fmt::format("127.0.0.1:{}", port_)};
  words.insert(words.end(), flags.begin(), flags.end());
  server_.emplace(command(std::move(words)), settings_.scratch);
  server_->await_port(port_);
  call("GET", "/api/v1/cash/tables");
}

void Club::stop_serving() { server_->stop(); }
void Club::kill_server() { server_.reset(); }

double Club::bytes_on_disk(std::string_view folder) const {
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{data_ / folder}) {
    if (entry.is_regular_file()) bytes += entry.file_size();
  }
  return static_cast<double>(bytes);
}

std::vector<std::string> Club::command(std::vector<std::string> words) const {
  words.insert(words.begin(), settings_.baize);
  words.insert(words.end(), {"--data", data_});
  return words;
}

Data Club::ask(const Request& request) {
  Connection connection{port_};
  Reply reply;
  last_wait_ = time_of([&] { reply = connection.ask(request); });
  position_ = reply.number("Baize-Seq");
  return parser_.parse(reply.body.data(), reply.body.size())["data"];
}

std::string date_of(std::chrono::sys_days day) {
  const std::chrono::year_month_day date{day};
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                     unsigned{date.day()});
}

}  // namespace baize::bench
