#include "gateway/links/mqtt.h"

#include <mosquitto.h>
#include <netdb.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <poll.h>

#include <array>
#include <cerrno>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

#include "engine/machine/time.h"
#include "gateway/links/openssl.h"

namespace baize::gateway::mqtt {
namespace {

using lights::State;
using IpAddresses = std::vector<std::string>;

constexpr Duration longest_silence = seconds(5);
constexpr int keep_alive_seconds = 10;
constexpr int listening_millis = 50;
constexpr std::size_t most_addresses = 4;

void give_up_if_stopping(const Vigil& vigil) {
  if (vigil.is_stopping()) throw Trouble(State::off, "Stopping.");
}

IpAddresses look_up(const std::string& host) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) return {};
  IpAddresses addresses;
  for (const addrinfo* each = found; each && addresses.size() < most_addresses;
       each = each->ai_next) {
    std::array<char, NI_MAXHOST> text{};
    if (getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0)
      addresses.emplace_back(text.data());
  }
  freeaddrinfo(found);
  return addresses;
}

/// libmosquitto would block on this even in an asynchronous connect, and then try only the first
/// address. A lookup cannot be cut short, so it has a thread that can be left behind.
IpAddresses addresses_of(const std::string& host, const Vigil& vigil) {
  std::packaged_task<IpAddresses()> lookup([host] { return look_up(host); });
  auto found = lookup.get_future();
  std::thread(std::move(lookup)).detach();
  while (found.wait_for(std::chrono::milliseconds(listening_millis)) != std::future_status::ready)
    give_up_if_stopping(vigil);
  return found.get();
}

void trust_only(SSL_CTX* tls, std::string_view pem) {
  const auto text = openssl::owned(BIO_new_mem_buf(pem.data(), openssl::size_of(pem)), BIO_vfree);
  while (X509* read = PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr)) {
    const auto certificate = openssl::owned(read, X509_free);
    openssl::must(X509_STORE_add_cert(SSL_CTX_get_cert_store(tls), certificate.get()));
  }
  // So that the broker's own certificate will do, whoever signed it.
  openssl::must(X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(tls), X509_V_FLAG_PARTIAL_CHAIN));
}

/// libmosquitto asks the server for the IP address that it was given, and a hosted broker needs
/// to be asked for by name.
void ask_for_host_by_name(const SSL* session, int where, int) {
  if ((where & SSL_CB_HANDSHAKE_START) == 0) return;
  SSL_ctrl(const_cast<SSL*>(session), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name,
           SSL_CTX_get_ex_data(SSL_get_SSL_CTX(session), 0));
}

/// `host` must outlive it.
auto tls_for(std::string& host, std::string_view certificate) {
  auto tls = openssl::owned(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  SSL_CTX_set_verify(tls.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_min_proto_version(tls.get(), TLS1_2_VERSION);
  SSL_CTX_set_info_callback(tls.get(), ask_for_host_by_name);
  if (certificate.empty()) openssl::must(SSL_CTX_set_default_verify_paths(tls.get()));
  if (!certificate.empty()) trust_only(tls.get(), certificate);

  X509_VERIFY_PARAM* expected = SSL_CTX_get0_param(tls.get());
  if (X509_VERIFY_PARAM_set1_ip_asc(expected, host.c_str()) == 1) return tls;
  openssl::must(X509_VERIFY_PARAM_set1_host(expected, host.data(), host.size()));
  openssl::must(SSL_CTX_set_ex_data(tls.get(), 0, host.data()));
  return tls;
}

Trouble login_trouble(int greeting) {
  constexpr int bad_user_or_password = 4;
  constexpr int not_authorised = 5;
  const bool is_login = greeting == bad_user_or_password || greeting == not_authorised;
  return {is_login ? State::login_refused : State::turned_away, mosquitto_connack_string(greeting)};
}

}  // namespace

Client::Client(const Login& login, const Vigil& vigil, Hear hear)
    : vigil_(vigil),
      hear_(std::move(hear)),
      host_(login.address.host),
      handle_(nullptr, mosquitto_destroy) {
  static const int started = mosquitto_lib_init();
  check(started);
  const IpAddresses addresses = addresses_of(host_, vigil);
  if (addresses.empty()) throw Trouble(State::unknown_host, "No address was found for " + host_);
  for (const std::string& address : addresses) {
    try {
      connect(login, address);
      return;
    } catch (const Trouble& trouble) {
      const bool is_absent =
          trouble.state == State::unreachable || trouble.state == State::no_answer;
      if (!is_absent || &address == &addresses.back()) throw;
    }
  }
}

Client::~Client() { mosquitto_disconnect(handle_.get()); }

void Client::connect(const Login& login, const std::string& ip_address) {
  greeting_.reset();
  handle_.reset(mosquitto_new(login.client_id.c_str(), /*clean_session=*/true, this));
  if (!handle_) throw std::bad_alloc();
  mosquitto* handle = handle_.get();
  mosquitto_connect_callback_set(handle, [](mosquitto*, void* self, int code) {
    static_cast<Client*>(self)->greeting_ = code;
  });
  mosquitto_unsubscribe_callback_set(handle, [](mosquitto*, void* self, int id) {
    static_cast<Client*>(self)->last_unsubscribed_ = id;
  });
  mosquitto_message_callback_set(handle, [](mosquitto*, void* self, const mosquitto_message* got) {
    const std::string_view payload(static_cast<const char*>(got->payload), got->payloadlen);
    static_cast<Client*>(self)->hear_({got->topic, payload, got->retain});
  });

  const lights::Address& address = login.address;
  check(mosquitto_int_option(handle, MOSQ_OPT_TCP_NODELAY, 1));
  if (!address.user.empty()) {
    const char* password = login.password.empty() ? nullptr : login.password.c_str();
    check(mosquitto_username_pw_set(handle, address.user.c_str(), password));
  }
  if (address.tls) {
    check(mosquitto_int_option(handle, MOSQ_OPT_SSL_CTX_WITH_DEFAULTS, 0));
    // It takes a reference of its own.
    check(
        mosquitto_void_option(handle, MOSQ_OPT_SSL_CTX, tls_for(host_, address.certificate).get()));
  }
  check(mosquitto_connect_async(handle, ip_address.c_str(), static_cast<int>(address.port),
                                keep_alive_seconds));
  await([this] { return greeting_.has_value(); });
}

void Client::publish(const std::string& topic, std::string_view payload) {
  check(mosquitto_publish(handle_.get(), nullptr, topic.c_str(), static_cast<int>(payload.size()),
                          payload.data(), /*qos=*/0, /*retain=*/false));
}

void Client::subscribe(const std::string& topic) {
  check(mosquitto_subscribe(handle_.get(), nullptr, topic.c_str(), /*qos=*/0));
}

void Client::unsubscribe(const std::string& topic) {
  check(mosquitto_unsubscribe(handle_.get(), nullptr, topic.c_str()));
}

/// libmosquitto offers no ping. A broker must answer this, though there is no such subscription.
void Client::sound() {
  int id = 0;
  check(mosquitto_unsubscribe(handle_.get(), &id, "baize/+/sounding"));
  await([&] { return last_unsubscribed_ == id; });
}

/// Not mosquitto_loop(), whose select() cannot watch a busy server's higher descriptors.
void Client::listen() {
  mosquitto* handle = handle_.get();
  const short wanted = mosquitto_want_write(handle) ? POLLIN | POLLOUT : POLLIN;
  pollfd socket{.fd = mosquitto_socket(handle), .events = wanted};
  const auto* session = static_cast<const SSL*>(mosquitto_ssl_get(handle));
  poll(&socket, 1, session && SSL_pending(session) > 0 ? 0 : listening_millis);
  // It would go on trying to shake hands over a connection that was refused.
  if (session && !SSL_is_init_finished(session) && (socket.revents & POLLHUP) != 0)
    throw Trouble(State::unreachable, "The connection was refused.");
  check(mosquitto_loop_read(handle, 1));
  check(mosquitto_loop_write(handle, 1));
  check(mosquitto_loop_misc(handle));
}

void Client::await(const std::function<bool()>& answered) {
  const Duration limit = uptime() + longest_silence;
  while (!answered()) {
    give_up_if_stopping(vigil_);
    if (uptime() > limit) throw Trouble(State::no_answer, "The broker does not answer.");
    listen();
  }
}

void Client::check(int result) const {
  const int error = errno;
  if (greeting_.value_or(0) != 0) throw login_trouble(greeting_.value_or(0));
  switch (result) {
    case MOSQ_ERR_SUCCESS:
      return;
    case MOSQ_ERR_TLS:
      throw Trouble(State::not_trusted, "TLS failed, or the broker's certificate is not trusted.");
    case MOSQ_ERR_KEEPALIVE:
      throw Trouble(State::no_answer, "The broker does not answer.");
    case MOSQ_ERR_PROTOCOL:
      throw Trouble(State::turned_away, "What answers is not an MQTT broker.");
    case MOSQ_ERR_ERRNO:
      throw Trouble(State::unreachable, std::generic_category().message(error));
    default:
      throw Trouble(State::unreachable, mosquitto_strerror(result));
  }
}

}  // namespace baize::gateway::mqtt
