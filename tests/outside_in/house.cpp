#include "tests/outside_in/house.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <exception>

namespace baize::testing::outside_in {
namespace {

Words joined(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Finished succeeded(Finished end) {
  if (end.status == 0) return end;
  throw std::runtime_error(fmt::format("baize exited {}: {}{}", end.status, end.out, end.err));
}

Client owner_of_served(House& house, const Words& flags) {
  house.serve(flags);
  return house.as("owner");
}

}  // namespace

House::House(const Words& init_flags, const std::string& folder) : data_(scratch_ / folder) {
  const bool in_euros = std::ranges::count(init_flags, "--currency") == 0;
  ask(joined(joined({"init", "--zone", "Europe/Lisbon"}, init_flags),
             in_euros ? Words{"--currency", "EUR"} : Words{}));
}

House::~House() noexcept(false) {
  if (!server_) return;
  if (std::uncaught_exceptions() == 0) {
    stop();
  } else {
    signal(SIGKILL);
    try {
      const std::string log = wait().err;
      fmt::print(stderr, "The end of the server's log:\n{}",
                 log.substr(log.size() - std::min<std::size_t>(log.size(), 4000)));
    } catch (const std::exception& report) {
      fmt::print(stderr, "{}\n", report.what());
    }
  }
}

Finished House::run(Words arguments, const std::string& input) const {
  return Process(joined(std::move(arguments), {"--data", data_}), input).wait();
}

std::string House::ask(Words arguments, const std::string& input) const {
  std::string out = succeeded(run(std::move(arguments), input)).out;
  if (out.ends_with('\n')) out.pop_back();
  return out;
}

void House::serve(Words flags, Words environment) {
  server_.emplace(joined({"serve", "--data", data_, "--listen", "127.0.0.1:0"}, flags), "",
                  std::move(environment));
  const std::string line = server_->first_line();
  const auto certificate = std::ranges::find(flags, "--tls-cert");
  endpoint_ = {static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1))),
               certificate == flags.end() ? "" : *std::next(certificate)};
}

Finished House::wait() {
  Finished end = server_->wait();
  server_.reset();
  return end;
}

Finished House::stop() {
  signal(SIGTERM);
  return succeeded(wait());
}

Client House::as(const std::string& role, Words token_flags) const {
  token_flags.insert(token_flags.begin(), {"token", "--role", role});
  return stranger().bearing(ask(std::move(token_flags)));
}

Game::Game(const Client& host)
    : id(host.post("/api/sessions", R"({"name":"Friday"})").id()),
      path("/api/sessions/" + id),
      buy_ins(path + "/buy-ins"),
      ana(host.post(path + "/players", R"({"name":"Ana"})").id()) {}

std::string Game::buy_in(std::int64_t amount) const {
  return fmt::format(R"({{"player_id":"{}","amount":{}}})", ana, amount);
}

std::string Game::batched_buy_in(std::int64_t amount, const std::string& key) const {
  return fmt::format(R"({{"method":"POST","path":"{}","body":{}{}}})", buy_ins, buy_in(amount),
                     key.empty() ? "" : R"(,"idempotency_key":")" + key + '"');
}

OpenHouse::OpenHouse(const Words& init_flags, const Words& serve_flags)
    : House(init_flags), owner(owner_of_served(*this, serve_flags)), game(owner) {}

Client House::phone_of(const std::string& player, const Client& desk) const {
  const Json token = desk.post("/api/v1/players/" + player + "/links").data()["token"];
  const Reply signed_in = stranger().post("/api/auth/link", R"({"token":)" + token.json() + "}");
  const std::string cookie = signed_in.headers.at("set-cookie");
  return stranger().with("Cookie", cookie.substr(0, cookie.find(';'))).with("Baize-CSRF", "1");
}

Client House::link_to(const std::string& subject, const Client& desk) const {
  const Reply link = desk.post("/api/v1/shared-links", R"({"subject_id":")" + subject + "\"}");
  return stranger().bearing(link.data()["token"].text());
}

void OpenHouse::reopen(Words environment) {
  serve({}, std::move(environment));
  owner = rejoin(owner);
}

void OpenHouse::restart(Words environment) {
  stop();
  reopen(std::move(environment));
}

std::string batch_of(const Words& commands) {
  return fmt::format(R"({{"commands":[{}]}})", fmt::join(commands, ","));
}

}  // namespace baize::testing::outside_in
