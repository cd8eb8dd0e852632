#pragma once

#include <map>
#include <string>

#include "tests/outside_in/json.h"
#include "tests/outside_in/wire.h"

namespace baize::testing::outside_in {

using Headers = std::map<std::string, std::string>;

struct Reply {
  int status = 0;
  /// By name in lower case.
  Headers headers;
  std::string body;

  /// Throws when it is a refusal.
  [[nodiscard]] Json data() const;
  [[nodiscard]] std::string id() const { return data()["id"].text(); }
  [[nodiscard]] std::int64_t position() const { return std::stoll(headers.at("baize-seq")); }
  /// "ok", or a refusal's status, code and details: "400 invalid_request field=name cause=missing".
  [[nodiscard]] std::string outcome() const;
};

/// Reads a status line and headers, and leaves any body on the wire.
Reply read_head(Wire& wire);
Reply read_reply(Wire& wire);

/// Someone who sends the same headers with every request, each on a connection of its own.
struct Client {
  Endpoint endpoint;
  Headers headers;

  [[nodiscard]] Client with(const std::string& name, const std::string& value) const;
  [[nodiscard]] Client keyed(const std::string& key) const { return with("Idempotency-Key", key); }
  [[nodiscard]] Client bearing(const std::string& token) const {
    return with("Authorization", "Bearer " + token);
  }

  /// A request's bytes.
  [[nodiscard]] std::string request(std::string_view method, std::string_view target,
                                    std::string_view body = "") const;
  Reply send(std::string_view method, std::string_view target, std::string_view body = "") const;
  Reply get(std::string_view target) const { return send("GET", target); }
  Reply post(std::string_view target, std::string_view body = "") const {
    return send("POST", target, body);
  }
};

}  // namespace baize::testing::outside_in
