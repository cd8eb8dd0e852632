#include "tests/bench/history/room.h"

namespace baize::bench {
namespace {

constexpr int cue_tables = 60;
constexpr int hours_a_session = 2;

struct CueTable {
  std::string path;
  /// Empty for a walk-in.
  std::string member;
  std::string session;
  std::string invoice;
  std::int64_t payable = 0;
};

/// Timed tables, with the till and the wallets that pay for them.
class CueHall : public Room {
 public:
  CueHall(Club& club, Crowd& crowd)
      : club_(club),
        crowd_(crowd),
        drink_(club.create("/api/v1/items", R"({"name":"Tea","category":"drinks","price":300})")) {
    club.call("PUT", "/api/v1/settings", R"({"tax_rate":0.06,"points_per_unit":1})");
    const std::string tariff = club.create(
        "/api/v1/hall/tariffs", R"({"name":"Standard","hourly_rate":1800,)"
                                R"("bands":[{"from":"19:00","to":"23:00","adjust":0.25}]})");
    for (int number = 1; number <= cue_tables; ++number) {
      const auto body = fmt::format(R"({{"name":"Table {}","tariff_id":"{}"}})", number, tariff);
      tables_.push_back({"/api/v1/hall/tables/" + club.create("/api/v1/hall/tables", body)});
    }
  }

  void open() override {
    shift_ = "/api/v1/shifts/" + club_.create("/api/v1/shifts", R"({"float":0})");
    cash_ = 0;
    start_tables();
  }

  void play(int hour) override {
    if (hour == 0 || hour % hours_a_session != 0) return;
    settle_tables();
    start_tables();
  }

  void close() override {
    settle_tables();
    batch_.post(shift_ + "/close", R"("counted_cash":{})", cash_).commit(club_);
  }

 private:
  void start_tables() {
    for (CueTable& table : tables_) {
      table.member = crowd_.draw(0, 1) == 0 ? "" : crowd_.arrival();
      if (table.member.empty()) {
        batch_.post(table.path + "/start");
      } else {
        batch_.post(table.path + "/start", R"("player_id":"{}")", table.member);
      }
      batch_.then([&](Data started) { table.session = text_of(started["session_id"]); });
    }
    batch_.commit(club_);
  }

  void settle_tables() {
    for (CueTable& table : tables_) {
      batch_.post("/api/v1/hall/sessions/" + table.session + "/stop").then([&](Data stopped) {
        table.invoice = "/api/v1/invoices/" + text_of(stopped["invoice_id"]);
      });
    }
    batch_.commit(club_);
    for (CueTable& table : tables_) {
      batch_
          .post(table.invoice + "/lines", R"("lines":[{{"item_id":"{}","quantity":{}}}])", drink_,
                crowd_.draw(1, 6))
          .then([&](Data invoice) { table.payable = invoice["payable"]; });
    }
    batch_.commit(club_);
    for (const CueTable& table : tables_) pay(table);
    batch_.commit(club_);
  }

  /// A member tops up by a round sum, and so keeps a balance.
  void pay(const CueTable& table) {
    const bool is_member = !table.member.empty();
    const std::int64_t handed_over = is_member ? (table.payable / 1000 + 1) * 1000 : table.payable;
    std::string_view method = crowd_.draw(0, 1) == 0 ? "cash" : "card";
    if (method == "cash") cash_ += handed_over;
    if (is_member) {
      batch_.post("/api/v1/wallets/" + table.member + "/deposits", R"("amount":{},"method":"{}")",
                  handed_over, std::exchange(method, "wallet"));
    }
    batch_.post(table.invoice + "/payments", R"("tenders":[{{"method":"{}","amount":{}}}])", method,
                table.payable);
  }

  Club& club_;
  Crowd& crowd_;
  std::string drink_;
  std::string shift_;
  std::int64_t cash_ = 0;
  Batch batch_;
  std::vector<CueTable> tables_;
};

}  // namespace

std::unique_ptr<Room> cue_hall(Club& club, Crowd& crowd) {
  return std::make_unique<CueHall>(club, crowd);
}

}  // namespace baize::bench
