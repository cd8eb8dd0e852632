#include "tests/bench/drive/core.h"

#include <fmt/core.h>

namespace baize::bench {
namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

}  // namespace

Core::Core(const Settings& settings, std::string postgres)
    : settings_(settings), postgres_(std::move(postgres)), port_(free_port()), key_(run({"key"})) {
  const std::uint16_t nats = free_port();
  nats_ = fmt::format("nats://127.0.0.1:{}", nats);
  // Debian puts it where only root's path looks.
  const bool is_debians = std::filesystem::exists("/usr/sbin/nats-server");
  broker_.emplace(
      std::vector<std::string>{is_debians ? "/usr/sbin/nats-server" : "nats-server", "--jetstream",
                               "--addr", "127.0.0.1", "--port", std::to_string(nats), "--store_dir",
                               settings.scratch / fmt::format("nats-{}", nats)},
      settings.scratch);
  broker_->await_words("Server is ready");
  worker_.emplace(
      std::vector<std::string>{settings.baize, "core", "serve", "--nats", nats_, "--postgres",
                               postgres_, "--listen", fmt::format("127.0.0.1:{}", port_)},
      settings.scratch);
  worker_->await_port(port_);
}

std::string Core::run(std::vector<std::string> words) {
  words.insert(words.begin(), {settings_.baize, "core"});
  words.insert(words.end(), {"--postgres", postgres_});
  // The worker's log has the same name.
  const auto folder = settings_.scratch / "commands";
  std::filesystem::create_directories(folder);
  return first_line(Process{std::move(words), folder}.finish());
}

void Core::take_on(Club& club) {
  run({"enrol", "--org", "Bench", "--key", first_line(club.run({"export", "key"}))});
  if (token_.empty()) token_ = run({"token", "--org", "Bench", "--role", "auditor"});
  club.stop_serving();
  club.serve({"--sync", nats_, "--core-key", key_});
}

std::map<std::string, std::int64_t> Core::positions() {
  Connection connection{port_};
  const Reply reply = connection.ask({"GET", "/api/v1/office/venues", token_});
  std::map<std::string, std::int64_t> by_code;
  const Data data = parser_.parse(reply.body.data(), reply.body.size())["data"];
  const simdjson::dom::array venues = data["venues"];
  for (const Data venue : venues) by_code[text_of(venue["code"])] = venue["position"];
  return by_code;
}

}  // namespace baize::bench
