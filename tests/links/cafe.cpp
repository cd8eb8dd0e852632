#include "tests/links/cafe.h"

#include <fmt/core.h>

#include "events/json_writer.h"

namespace baize::testing::outside_in {

Cafe::Cafe(Words settings, const std::string& name)
    : House({"--manual-clock", "--name", name}), settings_(std::move(settings)) {
  reopen();
  owner = as("owner");
  at("20:00:00");
}

void Cafe::reopen() {
  serve({"--verbose", "--public-url", "https://baize.example"}, settings_);
  owner = rejoin(owner);
}

void Cafe::at(const std::string& time) const {
  std::ignore = owner.with("Baize-Time", "2026-03-06T" + time + "Z").get("/api/auth/me").data();
}

std::string Cafe::sale(const std::string& description) const {
  const auto lines =
      fmt::format(R"({{"lines":[{{"description":{},"unit_price":350,"quantity":2}}]}})",
                  json_string(description));
  const std::string id = owner.post("/api/v1/invoices", lines).id();
  return owner
      .post("/api/v1/invoices/" + id + "/payments",
            R"({"tenders":[{"method":"cash","amount":1000}]})")
      .id();
}

std::string Cafe::fate_of(const std::string& message) const {
  std::string fate;
  wait_until("a message has been tried", [&] {
    const Json delivery = owner.get("/api/v1/messages/deliveries/" + message).data();
    fate = delivery["state"].text();
    if (!delivery["setback"].is_null()) fate += " " + delivery["setback"]["fault"].text();
    return fate != "queued" && !fate.starts_with("underway");
  });
  return fate;
}

void Cafe::wait_until_sent(const std::string& message) const {
  wait_until("a message is sent", [&] { return fate_of(message) == "sent"; });
}

}  // namespace baize::testing::outside_in
