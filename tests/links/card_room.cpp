#include "tests/links/card_room.h"

#include <fmt/core.h>

#include <algorithm>

#include "events/json_writer.h"

namespace baize::testing::outside_in {

CardRoom::CardRoom(const std::string& name) : House({"--manual-clock", "--name", name}) {
  reopen();
  owner = as("owner");
  at("20:00:00");
  std::ignore = owner.send("PUT", "/api/v1/cash/settings", R"({"track_money":false})").data();
  std::ignore =
      owner.send("PUT", "/api/v1/messages/settings", R"({"sms":true,"calling_code":351})").data();
  const Json opened = open_table(1);
  table = opened["id"].text();
  list = "/api/v1/cash/waitlists/" + opened["waitlist_id"].text();
}

void CardRoom::reopen(Words settings) {
  settings.insert(settings.end(),
                  {"BAIZE_TWILIO_URL=" + twilio.origin(), "BAIZE_TWILIO_ACCOUNT=" + twilio_account,
                   "BAIZE_TWILIO_TOKEN=" + twilio_token, "BAIZE_TWILIO_TOKEN_FILE=",
                   "BAIZE_TWILIO_FROM=+15005550006", "BAIZE_PUSH_ORIGIN=" + push_service.origin(),
                   "BAIZE_PUSH_CONTACT=mailto:desk@example.com"});
  serve({"--verbose"}, std::move(settings));
  owner = rejoin(owner);
}

void CardRoom::at(const std::string& time) const {
  std::ignore = owner.with("Baize-Time", "2026-03-06T" + time + "Z").get("/api/auth/me").data();
}

Json CardRoom::open_table(int number, const std::string& more) const {
  const std::string id =
      owner.post("/api/v1/cash/tables", fmt::format(R"({{"table_number":{}}})", number)).id();
  const Json game = owner.get("/api/v1/cash/game-types").data()["game_types"][0];
  return owner
      .post("/api/v1/cash/tables/" + id + "/open",
            fmt::format(
                R"({{"game_type_id":{},"small_blind":100,"big_blind":200,"min_buyin":4000{}}})",
                game["id"].json(), more))
      .data();
}

std::string CardRoom::player(const std::string& name, const std::string& phone) const {
  const auto body = fmt::format(R"({{"name":"{}","phone":{}}})", name,
                                phone.empty() ? "null" : json_string(phone));
  return owner.post("/api/v1/players", body).id();
}

Json CardRoom::join(const std::string& player) const {
  return owner.post(list + "/join", fmt::format(R"({{"player_id":"{}"}})", player)).data();
}

Json CardRoom::call(const std::string& name, const std::string& phone) const {
  return join(player(name, phone));
}

void CardRoom::respond(const std::string& player, const std::string& answer) const {
  const auto body = fmt::format(R"({{"player_id":"{}","answer":"{}"}})", player, answer);
  std::ignore = owner.post(list + "/respond", body).data();
}

std::vector<Json> CardRoom::events(const std::string& kind) const {
  auto found = owner.get("/api/v1/events?kind=outbox." + kind).data()["events"].items();
  std::ranges::sort(found, {}, [](const Json& event) { return event["position"].number(); });
  for (Json& event : found) event = event["data"];
  return found;
}

Json CardRoom::event(const std::string& kind, std::size_t number) const {
  wait_until(kind + " is recorded", [&] { return events(kind).size() >= number; });
  return events(kind)[number - 1];
}

Words CardRoom::troubles() const {
  Words lines;
  for (const Json& trouble : owner.get("/api/v1/messages/troubles").data()["troubles"].items()) {
    const Json setback = trouble["setback"];
    std::string line = fmt::format("{} {} {} {}", trouble["name"].text(), trouble["channel"].text(),
                                   trouble["in_doubt"].json() == "true" ? "in doubt" : "failed",
                                   setback["fault"].text());
    for (const auto* field : {"status", "code"}) {
      if (!setback[field].is_null()) line += " " + setback[field].json();
    }
    lines.push_back(line);
  }
  return lines;
}

std::size_t CardRoom::texts_once_settled() {
  const std::string marker = player("Marker", "+351 900 000 000");
  const auto is_marker = [&](const Json& event) { return event["party_id"] == marker; };
  join(marker);
  wait_until("the marker is sent",
             [&] { return std::ranges::any_of(events("message_sent"), is_marker); });
  wait_until("every attempt has its result", [&] {
    std::size_t results = 0;
    for (const auto* kind : {"sent", "deferred", "failed", "in_doubt"}) {
      results += events(std::string("message_") + kind).size();
    }
    return results >= events("message_attempted").size();
  });
  respond(marker, "decline");
  return twilio.count() - ++markers_;
}

}  // namespace baize::testing::outside_in
