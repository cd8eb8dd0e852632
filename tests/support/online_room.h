#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <random>
#include <string>
#include <vector>

namespace baize::testing {

/// A seeded online platform, which reports its play with every field that such platforms give.
/// Of each eight tables, one counts in money type 2, one is a fast-fold pool and one is in a
/// tournament.
class OnlineRoom {
 public:
  struct Sent {
    std::string event;
    std::string data;
    std::string id;

    [[nodiscard]] std::string line() const;
  };

  struct Layout {
    std::int64_t tables = 8;
    std::int64_t players = 40;
    /// Without these there is no fast-fold pool, whose hands could not be placed.
    bool hands_name_sittings = true;
    /// Before one hand in so many, each player leaves; and as often, tops up.
    std::uint64_t restlessness = 40;
  };

  /// Each puts something out by `planted`.
  enum class Fault : std::uint8_t {
    none,
    over_cap,
    over_rate,
    shares,
    chips_made,
    jump,
    leaving,
    second_version
  };
  static constexpr std::int64_t planted = 37;

  struct Totals {
    std::int64_t hands = 0;
    std::int64_t rake = 0;
    std::int64_t bought_in = 0;
    std::int64_t cashed_out = 0;
  };

  OnlineRoom(std::uint64_t seed, Layout layout, std::function<void(Sent)> send);

  /// A fault goes to the first table.
  void play_hand(Fault fault = Fault::none);
  void close();

  /// By money type, without tournaments.
  std::map<std::int64_t, Totals> totals;

 private:
  struct Seat {
    std::int64_t player = 0;
    std::int64_t sitting = 0;
    std::int64_t stack = 0;
  };
  struct Table {
    std::int64_t id = 0;
    std::int64_t money_type = 0;
    bool is_pool = false;
    bool is_tournament = false;
    std::array<Seat, 6> seats;
  };
  struct Play {
    std::int64_t bet = 0;
    std::int64_t rake = 0;
    std::int64_t result = 0;
  };
  using Plays = std::array<Play, 6>;

  std::int64_t between(std::int64_t least, std::int64_t most);
  void send(std::string event, std::string data);
  void come_and_go(Table& table);
  void buy_in(const Table& table, Seat& seat, bool is_top_up);
  void leave(const Table& table, Seat& seat);
  [[nodiscard]] std::string participation(const Seat& seat, const Play& play);
  void send_hand(const Table& table, const Plays& plays, std::int64_t rake, std::int64_t cap);

  std::mt19937_64 random_;
  Layout layout_;
  std::function<void(Sent)> send_;
  std::vector<Table> tables_;
  std::int64_t hand_ = 1000;
  std::int64_t sitting_ = 0;
  std::int64_t message_ = 0;
};

}  // namespace baize::testing
