#include "tests/links/mosquitto.h"

#include <fmt/core.h>
#include <mosquitto.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "engine/files.h"
#include "tests/outside_in/wire.h"

namespace baize::testing::outside_in {
namespace {

/// Mosquitto cannot choose one itself: to it, port 0 means a Unix socket.
int unused_port(int taken = 0) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  const bool is_bound = bind(probe, any, size) == 0 && getsockname(probe, any, &size) == 0;
  close(probe);
  if (!is_bound) throw std::runtime_error("no port is free");
  return ntohs(address.sin_port) + (ntohs(address.sin_port) == taken ? 1 : 0);
}

void must_succeed(int result) {
  if (result != MOSQ_ERR_SUCCESS) throw std::runtime_error(mosquitto_strerror(result));
}

}  // namespace

Mosquitto::Mosquitto()
    : port(unused_port()), tls_port(unused_port(port)), listener_(nullptr, mosquitto_destroy) {
  static const int started = mosquitto_lib_init();
  must_succeed(started);
  make_certificate(scratch_ / "certificate", scratch_ / "key");
  const Words account{"-b", "-c", scratch_ / "passwords", "hall", "sesame"};
  Process("/usr/bin/mosquitto_passwd", account, "", {}).wait();
  // Started by root, it would otherwise become a user who cannot read these files.
  replace_file(scratch_ / "settings",
               fmt::format("per_listener_settings true\nuser root\n"
                           "listener {} 127.0.0.1\nallow_anonymous true\n"
                           "listener {} 127.0.0.1\npassword_file {}\ncertfile {}\nkeyfile {}\n",
                           port, tls_port, scratch_ / "passwords", scratch_ / "certificate",
                           scratch_ / "key"));
  start();
}

void Mosquitto::start() {
  server_.emplace("/usr/sbin/mosquitto", Words{"-c", scratch_ / "settings"}, "", Words{});
  wait_until("mosquitto is running", [&] {
    if (server_->has_ended()) throw std::runtime_error("mosquitto ended: " + server_->errors());
    return contains(server_->errors(), " running");
  });
  subscribe();
}

void Mosquitto::kill() {
  server_->signal(SIGKILL);
  server_->wait();
}

void Mosquitto::subscribe() {
  heard_.clear();
  is_subscribed_ = false;
  listener_.reset(mosquitto_new(nullptr, true, this));
  mosquitto* handle = listener_.get();
  mosquitto_subscribe_callback_set(handle, [](mosquitto*, void* self, int, int, const int*) {
    static_cast<Mosquitto*>(self)->is_subscribed_ = true;
  });
  mosquitto_message_callback_set(handle, [](mosquitto*, void* self, const mosquitto_message* got) {
    const std::string_view payload(static_cast<const char*>(got->payload), got->payloadlen);
    static_cast<Mosquitto*>(self)->heard_.push_back(fmt::format("{} {}", got->topic, payload));
  });
  must_succeed(mosquitto_connect(handle, "127.0.0.1", port, 600));
  must_succeed(mosquitto_subscribe(handle, nullptr, "#", 0));
  wait_until("the listener has subscribed", [&] {
    must_succeed(mosquitto_loop(handle, 10, 1));
    return is_subscribed_;
  });
}

Words Mosquitto::next(std::size_t count) {
  wait_until(fmt::format("{} messages have come", count), [&] {
    must_succeed(mosquitto_loop(listener_.get(), 10, 1));
    return heard_.size() >= count;
  });
  const auto end = heard_.begin() + static_cast<std::ptrdiff_t>(count);
  Words taken(heard_.begin(), end);
  heard_.erase(heard_.begin(), end);
  return taken;
}

void Mosquitto::announce(const std::string& topic, const std::string& payload) {
  must_succeed(mosquitto_publish(listener_.get(), nullptr, topic.c_str(),
                                 static_cast<int>(payload.size()), payload.data(), 0, true));
  wait_until("the announcement is out", [&] {
    must_succeed(mosquitto_loop(listener_.get(), 10, 1));
    return std::erase(heard_, topic + " " + payload) > 0;
  });
}

Words Mosquitto::retained() {
  subscribe();
  announce("marker", "");
  return std::exchange(heard_, {});
}

std::string Mosquitto::certificate() const { return read_file(scratch_ / "certificate").value(); }

}  // namespace baize::testing::outside_in
