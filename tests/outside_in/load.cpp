#include "tests/outside_in/load.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace baize::testing::outside_in {

std::string buy_in_request(const OpenHouse& house, std::int64_t amount) {
  return house.owner.keyed(std::to_string(amount))
      .request("POST", house.game.buy_ins, house.game.buy_in(amount));
}

Tally signal_under_load(const OpenHouse& house, int signal, int enough, std::int64_t first_amount) {
  std::atomic<std::int64_t> next_amount = first_amount;
  std::atomic<int> answered = 0;
  const auto press = [&](Wire wire) {
    Tally own;
    for (int sent = 0; sent < 5000; ++sent) {
      const std::int64_t amount = next_amount++;
      try {
        wire.send(buy_in_request(house, amount));
        own.acknowledged.emplace(amount, read_reply(wire).id());
      } catch (const HungUp&) {
        own.unanswered.push_back(amount);
        break;
      }
      if (++answered == enough) house.signal(signal);
    }
    return own;
  };

  std::vector<Wire> wires;
  while (std::ssize(wires) < Tally::connections) wires.emplace_back(house.owner.endpoint);
  std::vector<std::future<Tally>> clients;
  for (Wire& wire : wires)
    clients.push_back(std::async(std::launch::async, press, std::move(wire)));
  Tally all;
  for (auto& client : clients) {
    Tally own = client.get();
    all.acknowledged.merge(own.acknowledged);
    std::ranges::copy(own.unanswered, std::back_inserter(all.unanswered));
  }
  return all;
}

BuyIns recorded_buy_ins(const Client& client, std::int64_t since) {
  BuyIns entries;
  for (Json after = Json::parse(std::to_string(since)); !after.is_null();) {
    const Json page = client.get("/api/v1/events?kind=home.bought_in&after=" + after.json()).data();
    for (const Json& event : page["events"].each("data").items()) {
      const auto amount = event["amount"].number();
      if (!entries.emplace(amount, event["entry_id"].text()).second)
        throw std::runtime_error("recorded twice: " + std::to_string(amount));
    }
    after = page["next"];
  }
  return entries;
}

}  // namespace baize::testing::outside_in
