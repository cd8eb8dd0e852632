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
  // A link that has gone silent is closed within ten seconds.
  natsOptions_SetPingInterval(options, 3000);
  natsOptions_SetMaxPingsOut(options, 2);
  natsOptions_SetWriteDeadline(options, 5000);
  // Otherwise each message waits for the flusher's thread.
  natsOptions_SetSendAsap(options, true);
  // The library's own handler writes to stderr.
  natsOptions_SetErrorHandler(
      options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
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

Owned<jsMsgMetaData> about(natsMsg* message) {
  return make("read a message", jsMsgMetaData_Destroy,
              [&](jsMsgMetaData** made) { return natsMsg_GetMetaData(made, message); });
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

void Connection::publish(const std::string& subject, std::string_view data) const {
  check(natsConnection_Publish(get(), subject.c_str(), data.data(), static_cast<int>(data.size())),
        "publish");
}

std::optional<std::string> Connection::request(const std::string& subject, std::string_view data,
                                               Duration wait) const {
  natsMsg* reply = nullptr;
  const natsStatus status =
      natsConnection_Request(&reply, get(), subject.c_str(), data.data(),
                             static_cast<int>(data.size()), wait.micros / 1000);
  if (status == NATS_TIMEOUT || status == NATS_NO_RESPONDERS) return std::nullopt;
  check(status, "send a request");
  return std::string(Message(reply).data());
}

void Connection::keep_queue(const std::string& name, const std::string& subjects,
                            Duration longest) const {
  constexpr int copies = 3;
  const char* subject = subjects.c_str();
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  stream.Name = name.c_str();
  stream.Subjects = &subject;
  stream.SubjectsLen = 1;
  stream.Retention = js_WorkQueuePolicy;
  stream.MaxAge = longest.micros * 1000;
  stream.Replicas = copies;

  jsStreamInfo* found = nullptr;
  const natsStatus status = js_GetStreamInfo(&found, jetstream(), name.c_str(), nullptr, nullptr);
  const Owned<jsStreamInfo> info(found, jsStreamInfo_Destroy);
  if (status == NATS_NOT_FOUND) {
    if (js_AddStream(nullptr, jetstream(), &stream, nullptr, nullptr) == NATS_OK) return;
    stream.Replicas = 1;
    return check(js_AddStream(nullptr, jetstream(), &stream, nullptr, nullptr), "add the stream");
  }
  check(status, "find the stream");
  if (!info->Cluster || !info->Cluster->Name || info->Config->Replicas >= copies) return;
  info->Config->Replicas = copies;
  std::ignore = js_UpdateStream(nullptr, jetstream(), info->Config, nullptr, nullptr);
}

void Connection::enqueue(const std::string& subject, std::string_view data, Duration wait) const {
  jsPubOptions options;
  jsPubOptions_Init(&options);
  options.MaxWait = wait.micros / 1000;
  check(js_Publish(nullptr, jetstream(), subject.c_str(), data.data(),
                   static_cast<int>(data.size()), &options, nullptr),
        "publish to the stream");
}

bool Connection::is_closed() const { return natsConnection_IsClosed(get()); }

std::shared_ptr<const Connection> Line::open() {
  const std::scoped_lock one_at_a_time(connecting_);
  if (auto open = if_open()) return open;
  auto made = std::make_shared<const Connection>(server_);
  const std::scoped_lock lock(mutex_);
  return connection_ = std::move(made);
}

std::shared_ptr<const Connection> Line::if_open() const {
  std::unique_lock lock(mutex_);
  auto connection = connection_;
  lock.unlock();
  return connection && !connection->is_closed() ? connection : nullptr;
}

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
  return static_cast<std::int64_t>(about(message_.get())->NumPending);
}

std::int64_t Message::deliveries() const {
  return static_cast<std::int64_t>(about(message_.get())->NumDelivered);
}

void Message::acknowledge() const { check(natsMsg_Ack(message_.get(), nullptr), "acknowledge"); }

void Message::put_off(Duration delay) const {
  check(natsMsg_NakWithDelay(message_.get(), delay.micros / 1000, nullptr), "put a message off");
}

void Message::answer(const Connection& connection, std::string_view data) const {
  // Any other subject would lend the asker this connection's rights.
  const char* inbox = natsMsg_GetReply(message_.get());
  if (inbox && std::string_view(inbox).starts_with("_INBOX.")) connection.publish(inbox, data);
}

Listener::Listener(const Connection& connection, const std::string& subject, const char* group)
    : subscription_(make("subscribe", natsSubscription_Destroy, [&](natsSubscription** made) {
        return group ? natsConnection_QueueSubscribeSync(made, connection.get(), subject.c_str(),
                                                         group)
                     : natsConnection_SubscribeSync(made, connection.get(), subject.c_str());
      })) {}

std::optional<Message> Listener::next(Duration wait) {
  natsMsg* message = nullptr;
  const natsStatus status =
      natsSubscription_NextMsg(&message, subscription_.get(), wait.micros / 1000);
  if (status == NATS_TIMEOUT) return std::nullopt;
  check(status, "listen");
  return Message(message);
}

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
