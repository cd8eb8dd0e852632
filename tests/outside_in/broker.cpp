#include "tests/outside_in/broker.h"

#include <nats/nats.h>

#include <csignal>
#include <filesystem>

#include "engine/files.h"

namespace baize::testing::outside_in {

void Broker::start() {
  // Debian puts it where only root's path looks.
  const char* program = exists("/usr/sbin/nats-server") ? "/usr/sbin/nats-server" : "nats-server";
  const std::string log = scratch_ / "log";
  std::filesystem::remove(log);
  Words words{"--addr",      "127.0.0.1",        "--port", port_, "--jetstream",
              "--store_dir", scratch_ / "store", "--log",  log};
  words.insert(words.end(), flags_.begin(), flags_.end());
  server_.emplace(program, words, "", Words{});
  wait_until("nats-server is ready",
             [&] { return contains(read_file(log).value_or(""), "Server is ready"); });
  const std::string said = read_file(log).value();
  constexpr std::string_view listening = "client connections on 127.0.0.1:";
  port_ = std::to_string(std::stoi(said.substr(said.find(listening) + listening.size())));
}

void Broker::kill() {
  connection_.reset();
  server_->signal(SIGKILL);
  server_->wait();
}

std::string Broker::url_at(std::uint16_t port, const std::string& password) {
  return "nats://baize:" + password + "@127.0.0.1:" + std::to_string(port);
}

const gateway::nats::Connection& Broker::connection() {
  return connection_ ? *connection_ : connection_.emplace(gateway::NatsServer{url()});
}

int Broker::copies_of(const char* stream) {
  jsStreamInfo* info = nullptr;
  if (js_GetStreamInfo(&info, connection().jetstream(), stream, nullptr, nullptr) != NATS_OK)
    return 0;
  int copies = 1;
  for (int at = 0; info->Cluster && at < info->Cluster->ReplicasLen; ++at)
    copies += info->Cluster->Replicas[at]->Current ? 1 : 0;
  jsStreamInfo_Destroy(info);
  return copies;
}

std::string Broker::leader_of(const char* stream) {
  jsStreamInfo* found = nullptr;
  gateway::nats::check(js_GetStreamInfo(&found, connection().jetstream(), stream, nullptr, nullptr),
                       "find a stream");
  return gateway::nats::Owned<jsStreamInfo>(found, jsStreamInfo_Destroy)->Cluster->Leader;
}

void Broker::delete_stream(const char* name) {
  gateway::nats::check(js_DeleteStream(connection().jetstream(), name, nullptr, nullptr),
                       "delete a stream");
}

void Broker::add_stream(const char* name, const char* subjects) {
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  stream.Name = name;
  stream.Subjects = &subjects;
  stream.SubjectsLen = 1;
  // So that a repeated id reaches the reader, as it does once the usual two minutes have passed.
  stream.Duplicates = 100'000'000;
  gateway::nats::check(js_AddStream(nullptr, connection().jetstream(), &stream, nullptr, nullptr),
                       "add a stream");
}

void Broker::publish(const std::string& subject, const std::string& data, const std::string& id) {
  jsPubOptions options;
  jsPubOptions_Init(&options);
  if (!id.empty()) options.MsgId = id.c_str();
  gateway::nats::check(js_Publish(nullptr, connection().jetstream(), subject.c_str(), data.data(),
                                  static_cast<int>(data.size()), &options, nullptr),
                       "publish");
}

}  // namespace baize::testing::outside_in
