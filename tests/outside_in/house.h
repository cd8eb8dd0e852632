#pragma once

#include <optional>
#include <ostream>
#include <string>

#include "tests/outside_in/client.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

/// A new store that keeps euros, unless told, on Lisbon time, with a server when asked for one.
class House {
 public:
  explicit House(const Words& init_flags = {}, const std::string& folder = "data");
  /// Stops the server, and fails the test unless it ends cleanly.
  ~House() noexcept(false);

  [[nodiscard]] const std::string& data() const { return data_; }
  /// A path beside the data directory.
  [[nodiscard]] std::string path(const std::string& name) const { return scratch_ / name; }

  /// Runs a subcommand on this store.
  Finished run(Words arguments, const std::string& input = "") const;
  /// What it prints, less the last newline. Throws unless it exits 0.
  std::string ask(Words arguments, const std::string& input = "") const;

  /// `environment` holds NAME=VALUE.
  void serve(Words flags = {}, Words environment = {});
  void signal(int number) const { server_->signal(number); }
  [[nodiscard]] const Process& server() const { return *server_; }
  Finished wait();
  /// With SIGTERM. Throws unless the server exits 0.
  Finished stop();

  /// With no credential.
  [[nodiscard]] Client stranger() const { return {endpoint_}; }
  /// The same client, at the port of a server that was started again.
  [[nodiscard]] Client rejoin(const Client& client) const { return {endpoint_, client.headers}; }
  /// With a new token of that role.
  Client as(const std::string& role, Words token_flags = {}) const;
  /// A player, signed in by a link from the desk.
  [[nodiscard]] Client phone_of(const std::string& player, const Client& desk) const;
  /// Someone who holds a shared link to one thing, made at the desk.
  [[nodiscard]] Client link_to(const std::string& subject, const Client& desk) const;

 private:
  Scratch scratch_;
  std::string data_;
  std::optional<Process> server_;
  Endpoint endpoint_;
};

/// A game with one player, Ana.
struct Game {
  explicit Game(const Client& host);

  /// The body of her buy-in.
  [[nodiscard]] std::string buy_in(std::int64_t amount) const;
  /// The same as a command of a batch.
  [[nodiscard]] std::string batched_buy_in(std::int64_t amount, const std::string& key = "") const;

  std::string id;
  std::string path;
  std::string buy_ins;
  std::string ana;
};

/// A house that is being served, its owner, and a game.
struct OpenHouse : House {
  explicit OpenHouse(const Words& init_flags = {}, const Words& serve_flags = {});

  [[nodiscard]] Json chips_taken() const { return owner.get(game.path).data()["chips_taken"]; }
  [[nodiscard]] std::int64_t position() const { return stranger().get("/api/health").position(); }
  /// Serves again, after a stop or a kill.
  void reopen(Words environment = {});
  void restart(Words environment = {});

  Client owner;
  Game game;
};

/// The body of a batch.
std::string batch_of(const Words& commands);

}  // namespace baize::testing::outside_in
