#include <doctest/doctest.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <atomic>
#include <future>
#include <set>

#include "gateway/routes/table.h"
#include "tests/gateway/route_paths.h"
#include "tests/outside_in/house.h"
#include "tests/outside_in/web_socket.h"

namespace baize::testing::outside_in {
namespace {

/// Heap and stacks, touched or not.
constexpr std::size_t memory_cap = std::size_t{1} << 30;

struct Besieged : OpenHouse {
  Besieged() : OpenHouse({}, {"--trust-proxy", "127.0.0.1"}) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    server().limit_memory_to(memory_cap);
    for (int batch = 0; batch < 3; ++batch) {
      REQUIRE(owner.post("/api/v1/batch", batch_of(Words(10'000, game.batched_buy_in(1)))).status ==
              200);
    }
  }

  /// Each sends these bytes, and then neither writes nor reads.
  void stall(int connections, const std::string& bytes) {
    while (connections-- > 0)
      stalled.emplace_back(Endpoint{.port = owner.endpoint.port, .is_narrow = true}).send(bytes);
  }

  std::vector<Wire> stalled;
};

/// Sends requests on threads of its own, and keeps the outcomes that they get.
class Flood {
 public:
  Flood(int threads, const std::function<Reply(int)>& send) {
    while (threads-- > 0) {
      senders_.push_back(std::async(std::launch::async, [this, send] {
        std::set<std::string> outcomes;
        for (; !is_over_; ++answered_) outcomes.insert(send(sent_++).outcome());
        return outcomes;
      }));
    }
  }
  ~Flood() { is_over_ = true; }

  [[nodiscard]] int answered() const { return answered_; }

  std::set<std::string> end() {
    is_over_ = true;
    std::set<std::string> outcomes;
    for (auto& sender : senders_) outcomes.merge(sender.get());
    return outcomes;
  }

 private:
  std::atomic<bool> is_over_ = false;
  std::atomic<int> sent_ = 0;
  std::atomic<int> answered_ = 0;
  std::vector<std::future<std::set<std::string>>> senders_;
};

}  // namespace

TEST_CASE_FIXTURE(Besieged, "under every kind of load at once, an operator's commands succeed") {
  const Client desk = as("operator");
  const Client auditor = as("auditor");
  const Client guest = stranger().with("Content-Type", "application/json");
  const std::string sign_in = guest.request("POST", "/api/auth/login", std::string(65'536, ' '));
  std::string documents;
  for (int count = 0; count < 20; ++count) documents += guest.request("GET", "/api/openapi.json");

  stall(250, "");
  stall(250, "GET / HTTP/1.1\r\nCookie: " + std::string(16'000, 'a'));
  stall(250, sign_in.substr(0, sign_in.size() - 1));
  stall(250, documents);
  const WebSocket deaf(auditor, "/ws/events?after=0");
  Flood passwords(8, [&](int count) {
    return guest.with("X-Forwarded-For", fmt::format("10.0.{}.{}", count / 256 % 256, count % 256))
        .post("/api/auth/login",
              fmt::format(R"({{"email":"{}@example.com","password":"no"}})", count));
  });
  const std::string heaviest = fmt::format("/api/v1/comparison?from=2&until={}", position());
  Flood studies(8, [&](int count) {
    return auditor.get(count % 2 == 0 ? heaviest : "/api/v1/exports/events");
  });

  std::int64_t chips = 30'000;
  while (chips < 30'200 || passwords.answered() < 30 || studies.answered() < 30) {
    REQUIRE(desk.post(game.buy_ins, game.buy_in(1)).outcome() == "ok");
    REQUIRE(desk.get(game.path).data()["chips_taken"] == ++chips);
    usleep(5000);
  }
  CHECK(passwords.end() == std::set<std::string>{"401 invalid_credentials"});
  CHECK(studies.end() == std::set<std::string>{"ok"});
}

TEST_CASE_FIXTURE(Besieged, "large replies that nobody takes are bounded, and stop no command") {
  const Client auditor = as("auditor");
  const std::string heavy = game.path + "/movements?limit=1000";
  const std::size_t size = auditor.get(heavy).body.size();
  do {
    REQUIRE(stalled.size() * size < memory_cap);
    stall(1, auditor.request("GET", heavy));
  } while (read_head(stalled.back()).status == 200);
  CHECK(stalled.size() * size > 128 << 20);
  CHECK(owner.post(game.buy_ins, game.buy_in(1)).outcome() == "ok");
  stalled.clear();
  wait_until("there is room again", [&] { return auditor.get(heavy).status == 200; });
}

TEST_CASE_FIXTURE(Besieged, "every route bounds its body, its page and its days") {
  for (const gateway::Route& route : gateway::routes().all()) {
    if (route.access == gateway::members || route.path == "/api/auth/logout") continue;
    INFO(route.method, " ", route.path);
    const std::string path = filled(route.path, game.id);
    const auto limit = route.body_limit();
    CHECK(owner.with("Content-Length", std::to_string(limit + 1))
              .send(route.method, path)
              .outcome() == fmt::format("413 body_too_large limit={}", limit));
    if (route.method != "GET") {
      CHECK(owner.send(route.method, path, std::string(limit, '[')).status / 100 == 4);
      continue;
    }
    if (const Field* page = route.input->field("limit")) {
      const auto most = page->bounds().second;
      CHECK(most <= (route.is_report ? 1'000'000 : 10'000));
      CHECK(owner.get(fmt::format("{}?limit={}", path, most)).status < 500);
      CHECK(
          contains(owner.get(fmt::format("{}?limit={}", path, most + 1)).outcome(), "field=limit"));
    }
    if (const Field* from = route.input->field("from"); from && from->kind == Kind::day) {
      const std::string more = route.input->field("measure") ? "&measure=revenue" : "";
      CHECK(owner.get(path + "?from=2024-01-01&to=2024-12-31" + more).status < 500);
      CHECK(owner.get(path + "?from=2024-01-01&to=2025-01-01" + more).outcome() ==
            "409 limit_reached field=days limit=366");
    }
  }

  const std::string bill =
      owner.post("/api/v1/invoices", R"({"lines":[{"description":"Cue","unit_price":5100}]})").id();
  const auto split = [&](int parts) {
    const std::string body = fmt::format(R"({{"mode":"even","parts":{}}})", parts);
    return owner.post("/api/v1/invoices/" + bill + "/split", body).outcome();
  };
  CHECK(split(51) == "400 invalid_request field=parts cause=too_large limit=50");
  CHECK(split(50) == "ok");
}

}  // namespace baize::testing::outside_in
