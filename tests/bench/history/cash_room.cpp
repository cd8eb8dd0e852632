#include <array>

#include "tests/bench/history/room.h"

namespace baize::bench {
namespace {

constexpr int table_count = 20;
constexpr std::size_t seats = 9;
constexpr int hands_an_hour = 25;

struct Table {
  std::string path;
  std::string waitlist;
  std::array<std::string, seats> sessions;
  std::int64_t chips = 0;
};

class CashRoom : public Room {
 public:
  CashRoom(Club& club, Crowd& crowd)
      : club_(club),
        crowd_(crowd),
        game_(club.create("/api/v1/cash/game-types",
                          R"({"name":"Hold'em","short_name":"H","variant":"holdem",)"
                          R"("betting":"no_limit","max_players":9})")),
        rake_(club.create("/api/v1/cash/rake-structures",
                          R"({"name":"Five","type":"percentage","percentage":0.05,"cap":600})")) {
    for (int number = 1; number <= table_count; ++number) {
      const std::string body = fmt::format(R"({{"table_number":{}}})", number);
      tables_.push_back({"/api/v1/cash/tables/" + club.create("/api/v1/cash/tables", body)});
    }
  }

  void open() override {
    for (Table& table : tables_) {
      batch_
          .post(table.path + "/open",
                R"("game_type_id":"{}","rake_id":"{}","small_blind":100,"big_blind":200,)"
                R"("min_buyin":10000)",
                game_, rake_)
          .then([&](Data opened) { table.waitlist = text_of(opened["waitlist_id"]); });
      for (std::size_t seat = 0; seat < seats; ++seat) sit(table, seat, crowd_.arrival());
    }
    batch_.commit(club_);
  }

  void play(int /*hour*/) override {
    for (int hand = 0; hand < hands_an_hour; ++hand) {
      for (Table& table : tables_) deal(table);
    }
    for (Table& table : tables_) rebuy(table);
    batch_.commit(club_);
    for (Table& table : tables_) change_a_player(table);
    batch_.commit(club_);
  }

  void close() override {
    for (Table& table : tables_) {
      for (std::size_t seat = 0; seat < seats; ++seat) stand(table, seat, seats - seat);
      batch_.post(table.path + "/close");
    }
    batch_.commit(club_);
  }

 private:
  static std::string seat_of(const Table& table, std::size_t seat) {
    return fmt::format("{}/seats/{}", table.path, seat + 1);
  }

  std::int64_t buy_chips(Table& table) {
    const std::int64_t amount = 5000 * crowd_.draw(4, 12);
    table.chips += amount;
    return amount;
  }

  void sit(Table& table, std::size_t seat, const std::string& player) {
    batch_
        .post(seat_of(table, seat) + "/sit", R"("player_id":"{}","buyin":{})", player,
              buy_chips(table))
        .then(
            [&session = table.sessions[seat]](Data sat) { session = text_of(sat["session_id"]); });
  }

  void stand(Table& table, std::size_t seat, std::size_t seated) {
    batch_.post(seat_of(table, seat) + "/stand", R"("cashout":{})",
                crowd_.take_stack(table.chips, seated));
  }

  void deal(Table& table) {
    batch_.post(table.path + "/hands", R"("pot":{},"saw_flop":true)", 100 * crowd_.draw(3, 120))
        .then([&](Data hand) { table.chips -= std::int64_t{hand["rake"]}; });
  }

  void rebuy(Table& table) {
    const std::string& session = table.sessions[crowd_.index_below(seats)];
    batch_.post("/api/v1/cash/sessions/" + session + "/buyin", R"("amount":{})", buy_chips(table));
  }

  /// The newcomer waits, and is called to the seat that comes free.
  void change_a_player(Table& table) {
    const std::string& newcomer = crowd_.arrival();
    const std::size_t seat = crowd_.index_below(seats);
    batch_.post("/api/v1/cash/waitlists/" + table.waitlist + "/join", R"("player_id":"{}")",
                newcomer);
    stand(table, seat, seats);
    sit(table, seat, newcomer);
  }

  Club& club_;
  Crowd& crowd_;
  std::string game_;
  std::string rake_;
  Batch batch_;
  std::vector<Table> tables_;
};

}  // namespace

std::unique_ptr<Room> cash_room(Club& club, Crowd& crowd) {
  return std::make_unique<CashRoom>(club, crowd);
}

}  // namespace baize::bench
