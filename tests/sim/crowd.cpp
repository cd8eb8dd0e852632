#include "tests/sim/crowd.h"

#include "tests/sim/machine/machine.h"

namespace baize::sim {
namespace {

/// Any longer, and the server would take itself to have been asleep.
constexpr Duration longest_stride = seconds(25);

bool is_worth_retrying(const Response& response) { return response.status > 500; }

}  // namespace

Crowd::Crowd(Chance chance, Tally& tally, Post post)
    : chance_(chance),
      tally_(tally),
      post_(std::move(post)),
      orderliness_(chance_.pick({2, 4, 20})),
      clients_(chance_.between(2, 6)) {}

void Crowd::stir(Instant now, Position position) {
  Client& client = chance_.pick(clients_);
  if (client.exchange && !client.exchange->is_over) return follow_up(client);

  const auto unheeded = [](const Response&) {};
  if (&client == &clients_.front()) {
    if (chance_.one_in(3)) return post_(tally_.make_reading(chance_, position), unheeded);
    if (chance_.one_in(4) && !done_.empty()) return post_(chance_.pick(done_), unheeded);
    if (chance_.one_in(8)) return post_(tally_.make_entry(chance_), unheeded);
    return begin(client, tally_.make_entry(chance_));
  }
  if (chance_.one_in(orderliness_)) {
    Ask ask = improviser_.make_up(chance_, now, position);
    if (client.exchange) ask.venue = client.exchange->ask.venue;
    ask.key = std::to_string(++keys_);
    return post_(ask, unheeded);
  }
  if (auto ask = go_on_with_play(client, now)) begin(client, std::move(*ask));
}

void Crowd::follow_up(Client& client) {
  Exchange& exchange = *client.exchange;
  if (exchange.is_awaited && !chance_.one_in(15)) return;
  exchange.is_over = !exchange.ask.key || chance_.one_in(20);
  if (!exchange.is_over) send(client, client.exchange);
}

std::optional<Ask> Crowd::go_on_with_play(Client& client, Instant now) {
  if (client.pause > Duration{}) {
    client.pause.micros -= longest_stride.micros;
    Machine::current().scheduler.pass(longest_stride);
    return std::nullopt;
  }
  auto step = client.performance ? client.performance->next(chance_, now) : std::nullopt;
  if (!step) client.performance.emplace(chance_.pick(plays()), ++performances_);
  if (step) client.pause = step->pause;
  return step ? std::move(step->ask) : std::nullopt;
}

void Crowd::begin(Client& client, Ask ask) {
  if (ask.route()->is_decided()) ask.key = std::to_string(++keys_);
  client.exchange = std::make_shared<Exchange>(Exchange{std::move(ask)});
  send(client, client.exchange);
}

void Crowd::send(Client& client, const std::shared_ptr<Exchange>& exchange) {
  exchange->is_awaited = true;
  post_(exchange->ask, [this, &client, exchange](const Response& response) {
    exchange->is_awaited = false;
    const bool is_lost = exchange->ask.key && chance_.one_in(20);
    if (is_lost || exchange->is_over || is_worth_retrying(response)) return;
    exchange->is_over = true;
    if (exchange->ask.key) done_.push_back(exchange->ask);
    if (!client.performance) return;
    client.performance->hear(response);
    if (!response.refusal && exchange->ask.key && exchange->ask.target != "/api/v1/batch")
      improviser_.hear(*exchange->ask.route()->reply, data_of(response));
  });
}

void Crowd::hang_up() {
  for (Client& client : clients_) {
    if (client.exchange) client.exchange->is_awaited = false;
  }
}

}  // namespace baize::sim
