#include "tests/outside_in/client.h"

#include <fmt/core.h>

#include "events/text.h"

namespace baize::testing::outside_in {

Json Reply::data() const {
  const Json envelope = Json::parse(body);
  if (status != 200 || envelope["success"].json() != "true")
    throw std::runtime_error("refused: " + body);
  return envelope["data"];
}

std::string Reply::outcome() const {
  if (status == 101 || status == 200) return "ok";
  const Json error = Json::parse(body)["error"];
  const Json details = error["details"];
  std::string text = fmt::format("{} {}", status, error["code"].text());
  for (const std::string& key : details.keys()) {
    const Json value = details[key];
    if (value.is_null()) continue;
    text += fmt::format(" {}={}", key, value.type() == "string" ? value.text() : value.json());
  }
  return text;
}

Reply read_head(Wire& wire) {
  const std::string status_line = wire.take_through("\r\n");
  if (!status_line.starts_with("HTTP/1.1 ")) throw std::runtime_error("not HTTP: " + status_line);
  Reply reply{.status = std::stoi(status_line.substr(9))};
  for (std::string line; (line = wire.take_through("\r\n")) != "\r\n";) {
    const auto colon = line.find(':');
    reply.headers[lower_case(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
  }
  // Checked here, so that every reply in every test is held to it.
  if (reply.status != 100 && !reply.headers.contains("baize-seq"))
    throw std::runtime_error("no Baize-Seq on " + status_line);
  return reply;
}

Reply read_reply(Wire& wire) {
  Reply reply = read_head(wire);
  if (reply.status >= 200) reply.body = wire.take(std::stoul(reply.headers.at("content-length")));
  return reply;
}

Client Client::with(const std::string& name, const std::string& value) const {
  Client other = *this;
  other.headers[name] = value;
  return other;
}

std::string Client::request(std::string_view method, std::string_view target,
                            std::string_view body) const {
  Headers all = headers;
  all.emplace("Host", "baize.test");
  if (!body.empty()) {
    all.emplace("Content-Type", "application/json");
    all.emplace("Content-Length", std::to_string(body.size()));
  }
  std::string bytes = fmt::format("{} {} HTTP/1.1\r\n", method, target);
  for (const auto& [name, value] : all) bytes += fmt::format("{}: {}\r\n", name, value);
  return bytes.append("\r\n").append(body);
}

Reply Client::send(std::string_view method, std::string_view target, std::string_view body) const {
  Wire wire(endpoint);
  wire.send(request(method, target, body));
  return read_reply(wire);
}

}  // namespace baize::testing::outside_in
