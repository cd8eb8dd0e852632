#include <doctest/doctest.h>
#include <fmt/core.h>

#include <csignal>
#include <filesystem>

#include "gateway/transport/house_network.h"
#include "tests/outside_in/client.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in::first_run_test {
namespace {

const Words answers{
    R"("organisation":{"name":"Corner Pocket","currency":"MYR"})",
    R"("owner":{"email":"rita@example.com","password":"seven deuce offsuit"})",
    R"("kinds":{"cue_hall":true})",
    R"("venue":{"name":"Ipoh","code":"IP","zone":"Asia/Kuala_Lumpur","day_starts_at":"05:00"})",
    R"("tables":{"cue_tables":[{"type":"Snooker","count":2}],"poker_tables":0})",
    R"("rates":{"hourly_rates":[{"type":"Snooker","hourly_rate":1800}]})"};

struct NewMachine {
  [[nodiscard]] Words flags() const { return {"--data", data, "--listen", "127.0.0.1:0"}; }

  [[nodiscard]] Words setting_up() const {
    Words words = flags();
    words.insert(words.begin(), {"serve", "--setup"});
    return words;
  }

  void start() {
    server.emplace(setting_up());
    read_first_line();
  }

  /// As the package's unit does.
  void start_service() {
    server.emplace(std::filesystem::path(BAIZE_GOLDEN) / "../../packaging/serve", flags(), "",
                   Words{"BAIZE_FIRST_RUN=" + mark});
  }

  void read_first_line() {
    line = server->first_line();
    stranger = {{static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)))}};
    if (const auto at = line.find('#'); at != std::string::npos) token = line.substr(at + 1);
  }

  Finished end(int signal) {
    server->signal(signal);
    return server->wait();
  }

  Reply answer(const std::string& fields = "") const {
    return stranger.post("/api/auth/setup", fmt::format(R"({{"token":"{}"{}{}}})", token,
                                                        fields.empty() ? "" : ",", fields));
  }
  Reply finish() const {
    return stranger.post("/api/auth/setup/finish", R"({"token":")" + token + "\"}");
  }
  void answer_all() const {
    for (const auto& fields : answers) REQUIRE(answer(fields).outcome() == "ok");
  }

  Scratch scratch;
  std::string data = scratch / "books";
  std::string mark = scratch / "first-run";
  std::optional<Process> server;
  std::string line;
  std::string token;
  Client stranger;
};

TEST_CASE_FIXTURE(NewMachine, "the wizard outlasts a kill at every step, and then trades") {
  start();
  const std::string first_token = token;
  const Words steps{"owner", "kinds", "venue", "tables", "rates", "review"};
  for (std::size_t step = 0; step < answers.size(); ++step) {
    answer(answers[step]);
    end(SIGKILL);
    start();
    CHECK(answer().data()["next"] == steps[step]);
    CHECK(answer(answers[step]).data()["next"] == steps[step]);
  }
  CHECK(token == first_token);
  CHECK(contains(line, read_file(data + "/setup-wizard/link").value().substr(0, 30)));
  CHECK(!contains(read_file(data + "/setup-wizard/answers").value(), "seven deuce"));

  const std::string cookie = finish().headers.at("set-cookie");
  // With no wait: the port never stops listening.
  const Client owner = stranger.with("Cookie", cookie.substr(0, cookie.find(';')));
  CHECK(owner.get("/api/auth/me").data()["role"] == "owner");
  CHECK(owner.get("/api/v1/hall/tables").data()["tables"].size() == 2);
  CHECK(owner.get("/api/v1/users").data()["users"].size() == 1);
  CHECK(stranger
            .post("/api/auth/login",
                  R"({"email":"rita@example.com","password":"seven deuce offsuit"})")
            .outcome() == "ok");
  CHECK(finish().outcome() == "409 already_set_up");
  CHECK(answer().outcome() == "409 already_set_up");
  CHECK(!exists(data + "/setup-wizard"));
  const Finished ended = end(SIGTERM);
  CHECK(ended.status == 0);
  CHECK(!contains(ended.err, token));

  start();
  CHECK(contains(line, "Baize is serving"));
  CHECK(Process({"verify", "--data", data}).wait().status == 0);
}

TEST_CASE_FIXTURE(NewMachine, "without the link nobody can see, change or finish the wizard") {
  start();
  CHECK(finish().outcome() == "400 invalid_request field=organisation cause=missing");
  answer_all();
  CHECK(stranger.get("/api/v1/users").outcome() == "409 not_set_up");
  CHECK(stranger.post("/api/auth/login", "{}").outcome() == "409 not_set_up");
  for (const std::string& wrong : {token.substr(0, token.size() - 1), std::string()}) {
    token = wrong;
    CHECK(answer().outcome() == "401 invalid_credentials");
    CHECK(answer(answers[1]).outcome() == "401 invalid_credentials");
    CHECK(finish().outcome() == "401 invalid_credentials");
  }

  CHECK(Process(setting_up()).wait().status == 3);
  const Finished status = Process({"status", "--data", data}).wait();
  CHECK(status.status == 3);
  CHECK(contains(status.err, "setup-wizard/link"));
  CHECK(end(SIGTERM).status == 0);
}

TEST_CASE_FIXTURE(NewMachine, "books made on the command line take the wizard's place") {
  start();
  answer_all();
  REQUIRE(Process({"init", "--currency", "EUR", "--zone", "UTC", "--data", data}).wait().status ==
          0);
  wait_until("the books are served", [&] {
    try {
      return stranger.get("/api/health").status == 200;
    } catch (const std::exception&) {
      return false;  // The wizard's server closes its idle connections.
    }
  });
  CHECK(finish().outcome() == "409 already_set_up");
}

TEST_CASE_FIXTURE(NewMachine, "the wizard keeps out of a directory that holds anything else") {
  make_folder(data);
  replace_file(data + "/notes.txt", "mine");
  CHECK(Process(setting_up()).wait().status == 3);
  CHECK(list_folder(data) == Words{"notes.txt"});
}

TEST_CASE_FIXTURE(NewMachine, "once the service has had books, a missing disk is no new start") {
  replace_file(mark, "");
  start_service();
  read_first_line();
  answer_all();
  finish();
  CHECK(stranger.get("/api/health").outcome() == "ok");
  end(SIGKILL);

  rename_entry(data, scratch / "unmounted");
  make_folder(data);
  start_service();
  CHECK(server->wait().status == 3);
  CHECK(list_folder(data).empty());
}

TEST_CASE("--lan takes only addresses that the internet does not route for the house's") {
  for (const char* address :
       {"127.0.0.1", "10.9.8.7", "172.16.0.1", "172.31.255.255", "192.168.1.20", "169.254.3.4"})
    CHECK_MESSAGE(gateway::is_in_the_house(address), address);
  for (const char* address : {"172.15.255.255", "172.32.0.0", "192.0.2.7", "2001:db8::1", ""})
    CHECK_MESSAGE(!gateway::is_in_the_house(address), address);
}

}  // namespace
}  // namespace baize::testing::outside_in::first_run_test
