#include "tests/outside_in/stand_in.h"

#include <fmt/core.h>

#include "events/text.h"
#include "gateway/http.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {
namespace {

std::string reply_of(int status, const std::string& body, const std::string& header) {
  return fmt::format("HTTP/1.1 {} Stand-in\r\nContent-Length: {}\r\n{}\r\n{}", status, body.size(),
                     header.empty() ? "" : header + "\r\n", body);
}

Heard read_request(Wire& wire) {
  Heard request{std::string(trimmed(wire.take_through("\r\n")))};
  for (std::string line; (line = wire.take_through("\r\n")) != "\r\n";) {
    const auto colon = line.find(':');
    request.headers[lower_case(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
  }
  request.body = wire.take(std::stoul(request.headers.at("content-length")));
  return request;
}

}  // namespace

Headers Heard::form() const {
  Headers fields;
  for (const auto pair : split(body, '&')) {
    const auto parts = split(pair, '=');
    const bool is_new = fields.emplace(parts.at(0), *gateway::percent_decoded(parts.at(1))).second;
    if (!is_new || parts.size() != 2) throw std::runtime_error("a broken form: " + body);
  }
  return fields;
}

StandIn::StandIn() : listener_([this](Wire& wire) { serve(wire); }) { listener_.open(); }

void StandIn::serve(Wire& wire) {
  Heard request = read_request(wire);
  Turn turn{reply_of(201, R"({"sid":"SMaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"})", "")};
  {
    const std::scoped_lock lock(mutex_);
    heard_.push_back(std::move(request));
    if (!turns_.empty()) {
      turn = turns_.front();
      turns_.pop_front();
    }
  }
  wire.send(turn.bytes);
  if (turn.lingers) wire.take_rest();
}

void StandIn::plan(Turn turn) {
  const std::scoped_lock lock(mutex_);
  turns_.push_back(std::move(turn));
}

void StandIn::answer(int status, const std::string& body, const std::string& header) {
  plan({reply_of(status, body, header)});
}

void StandIn::hang_up() { plan({}); }
void StandIn::say_nothing() { plan({.lingers = true}); }

std::size_t StandIn::count() const {
  const std::scoped_lock lock(mutex_);
  return heard_.size();
}

Heard StandIn::heard(std::size_t number) const {
  wait_until("a stand-in hears a request", [&] { return count() >= number; });
  const std::scoped_lock lock(mutex_);
  return heard_[number - 1];
}

}  // namespace baize::testing::outside_in
