#include "gateway/links/nats.h"

#include <fmt/core.h>
#include <nats/nats.h>

#include <span>
#include <utility>

#include "events/text.h"

namespace baize::gateway::nats {
namespace {

/// For the library's functions, which give what they make through their first argument.
template <class Thing, class Make>
Owned<Thing> make(std::string_view doing, void (*destroy)(Thing*), Make call) {
  Thing* made = nullptr;
  const natsStatus status = call(&made);
  Owned<Thing> owned(made, destroy);
  check(status, doing);
  return owned;
}

void set_servers(natsOptions* options, const std::string& list) {
  std::vector<std::string> urls;
  for (const std::string_view url : split(list, ',')) urls.emplace_back(trimmed(url));
  std::vector<const char*> pointers;
  pointers.reserve(urls.size());
  for (const std::string& url : urls) pointers.push_back(url.c_str());
  check(natsOptions_SetServers(options, pointers.data(), static_cast<int>(pointers.size())),
        "read the address");
}

Owned<natsConnection> connect(const NatsServer& server) {
  const auto owned = make("start", natsOptions_Destroy, natsOptions_Create);
  natsOptions* options = owned.get();
  set_servers(options, server.url);
  natsOptions_SetName(options, "baize");
  natsOptions_SetAllowReconnect(options, false);
  if (!server.credentials.empty()) {
    check(natsOptions_SetUserCredentialsFromFiles(options, server.credentials.c_str(), nullptr),
          "read the credentials");
  }
  if (!server.authority.empty()) {
    natsOptions_SetSecure(options, true);
    check(natsOptions_LoadCATrustedCertificates(options, server.authority.c_str()),
          "read the certificates");
  }
  return make("connect", natsConnection_Destroy,
              [&](natsConnection** made) { return natsConnection_Connect(made, options); });
}

}  // namespace

void check(int status, std::string_view doing) {
  if (status == NATS_OK) return;
  throw Trouble(fmt::format("NATS: cannot {}: {}", doing,
                            natsStatus_GetText(static_cast<natsStatus>(status))));
}

Connection::Connection(const NatsServer& server)
    : connection_(connect(server)),
      jetstream_(make("use JetStream", jsCtx_Destroy, [&](jsCtx** made) {
        return natsConnection_JetStream(made, get(), nullptr);
      })) {}

Message::Message(natsMsg* message) : message_(message, natsMsg_Destroy) {}

std::string_view Message::subject() const { return natsMsg_GetSubject(message_.get()); }

std::string_view Message::data() const {
  return {natsMsg_GetData(message_.get()),
          static_cast<std::size_t>(natsMsg_GetDataLength(message_.get()))};
}

std::optional<std::string> Message::id() const {
  const char* id = nullptr;
  if (natsMsgHeader_Get(message_.get(), "Nats-Msg-Id", &id) != NATS_OK) return std::nullopt;
  return id;
}

std::int64_t Message::waiting() const {
  const auto about = make("read a message", jsMsgMetaData_Destroy, [&](jsMsgMetaData** made) {
    return natsMsg_GetMetaData(made, message_.get());
  });
  return static_cast<std::int64_t>(about->NumPending);
}

void Message::acknowledge() const { check(natsMsg_Ack(message_.get(), nullptr), "acknowledge"); }

Consumer::Consumer(const Connection& connection, const std::string& subject,
                   const std::string& name)
    // Destroying a subscription leaves its consumer, where unsubscribing would delete it.
    : subscription_(make("find a stream with the subject, and read it", natsSubscription_Destroy,
                         [&](natsSubscription** made) {
                           jsSubOptions options;
                           jsSubOptions_Init(&options);
                           options.Config.AckWait = patience.micros * 1000;
                           return js_PullSubscribe(made, connection.jetstream(), subject.c_str(),
                                                   name.c_str(), nullptr, &options, nullptr);
                         })) {}

std::vector<Message> Consumer::fetch(int most, Duration wait) {
  natsMsgList list{};
  const natsStatus status =
      natsSubscription_Fetch(&list, subscription_.get(), most, wait.micros / 1000, nullptr);
  std::vector<Message> messages;
  for (natsMsg*& message : std::span(list.Msgs, list.Count))
    messages.emplace_back(std::exchange(message, nullptr));
  natsMsgList_Destroy(&list);
  if (status != NATS_TIMEOUT) nats::check(status, "fetch messages");
  return messages;
}

void Consumer::check() const {
  make("find the consumer", jsConsumerInfo_Destroy, [&](jsConsumerInfo** made) {
    return natsSubscription_GetConsumerInfo(made, subscription_.get(), nullptr, nullptr);
  });
}

}  // namespace baize::gateway::nats
