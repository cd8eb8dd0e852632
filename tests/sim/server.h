#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gateway/api.h"
#include "gateway/links/courier.h"
#include "gateway/upkeep/caretaker.h"
#include "tests/outside_in/json.h"
#include "tests/sim/abroad.h"

namespace baize::sim {

using gateway::Response;
using testing::outside_in::Json;

inline constexpr auto books_path = "/books";
inline constexpr auto backups_path = "/backups";

/// A request, as a client keeps it between tries.
struct Ask {
  std::string method;
  std::string target;
  std::string body;
  std::optional<std::string> key;
  /// Without one it comes from the command line, as the owner.
  std::optional<std::string> token;
  std::optional<std::string> venue;

  [[nodiscard]] gateway::Request request() const;
  [[nodiscard]] const gateway::Route* route() const;
};

inline Json data_of(const Response& response) { return Json::parse(response.body)["data"]; }

/// All that `baize serve` runs, less the sockets.
class Server {
 public:
  Server(const std::string& path, Position span, const gateway::Channel& provider);

  /// `hear` is called at most once, and never after a crash.
  void send(Ask ask, std::function<void(const Response&)> hear);

  [[nodiscard]] Engine& engine() { return engine_; }
  [[nodiscard]] gateway::Api& api() { return api_; }

 private:
  void tell(const gateway::Request& request, gateway::Respond respond);

  std::unique_ptr<DataDirectory> directory_;
  Engine engine_;
  Abroad abroad_{engine_.loop()};
  gateway::Api api_;
  gateway::Courier courier_;
  gateway::Caretaker caretaker_;
};

}  // namespace baize::sim
