#include "tests/sim/onlookers.h"

#include "tests/sim/violation.h"

namespace baize::sim {
namespace {

void subscribe(Server& server, std::string target, std::shared_ptr<gateway::Feed>& feed) {
  const Ask ask{"GET", std::move(target)};
  server.api().subscribe(ask.request(), [&feed](Outcome<std::shared_ptr<gateway::Feed>> opened) {
    if (opened) feed = std::move(*opened);
  });
}

}  // namespace

void Onlookers::connect(Server& server, const Tally& tally) {
  subscribe(server, fmt::format("{}?after={}", gateway::events_socket, last_event_), events_);
  subscribe(server, tally.socket(), game_);
}

void Onlookers::hang_up() { events_ = game_ = nullptr; }

void Onlookers::listen(Server& server, Model& model) {
  while (const auto text = events_ ? events_->next() : nullptr) {
    const Position position = Json::parse(*text)["position"].number();
    require(position == last_event_ + 1, "a socket got event {} after {}", position, last_event_);
    model.witness(server, ++last_event_);
  }
  if (const auto text = game_ ? game_->next() : nullptr) {
    const Json message = Json::parse(*text);
    model.witness(server, message["position"].number());
    model.tally.saw(message["data"], message["position"].number());
  }
}

}  // namespace baize::sim
