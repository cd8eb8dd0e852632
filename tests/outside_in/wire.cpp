#include "tests/outside_in/wire.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace baize::testing::outside_in {
namespace {

template <class Object>
auto owned(Object* object, auto free) {
  if (!object) throw std::runtime_error("OpenSSL made nothing");
  return std::unique_ptr<Object, decltype(free)>(object, free);
}

}  // namespace

struct Wire::Socket {
  ~Socket() {
    SSL_free(tls);
    close(descriptor);
  }

  int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  SSL* tls = nullptr;
};

Wire::Wire(const Endpoint& endpoint) : socket_(std::make_unique<Socket>()) {
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  const int descriptor = socket_->descriptor;
  // Shorter than the server's own deadlines for a request, so that none passes for a refusal.
  const timeval patience{.tv_sec = 25};
  const int on = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  if (const int little = 536; endpoint.is_narrow) {
    setsockopt(descriptor, IPPROTO_TCP, TCP_MAXSEG, &little, sizeof little);
    setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &little, sizeof little);
  }
  const sockaddr_in address{AF_INET, htons(endpoint.port), {htonl(INADDR_LOOPBACK)}};
  if (connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    throw HungUp();
  if (endpoint.certificate.empty()) return;

  const auto context = owned(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  SSL_CTX_load_verify_file(context.get(), endpoint.certificate.c_str());
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  socket_->tls = SSL_new(context.get());
  SSL_set_fd(socket_->tls, descriptor);
  if (SSL_connect(socket_->tls) != 1) throw HungUp();
}

Wire::Wire() = default;

Wire Wire::accepted(int descriptor) {
  Wire wire;
  wire.socket_ = std::make_unique<Socket>(descriptor);
  return wire;
}

Wire::Wire(Wire&&) noexcept = default;
Wire::~Wire() = default;

void Wire::accept_tls(const std::string& certificate_path, const std::string& key_path) {
  const auto context = owned(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX_use_certificate_file(context.get(), certificate_path.c_str(), SSL_FILETYPE_PEM);
  SSL_CTX_use_PrivateKey_file(context.get(), key_path.c_str(), SSL_FILETYPE_PEM);
  socket_->tls = SSL_new(context.get());
  SSL_set_fd(socket_->tls, socket_->descriptor);
  if (SSL_accept(socket_->tls) != 1) throw HungUp();
}

void Wire::send(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto sent = socket_->tls
                          ? SSL_write(socket_->tls, bytes.data(), static_cast<int>(bytes.size()))
                          : write(socket_->descriptor, bytes.data(), bytes.size());
    if (sent <= 0) throw HungUp();
    bytes.remove_prefix(sent);
  }
}

void Wire::receive() {
  std::array<char, 16384> block{};
  errno = 0;
  const auto size = socket_->tls ? SSL_read(socket_->tls, block.data(), block.size())
                                 : read(socket_->descriptor, block.data(), block.size());
  if (size < 0 && errno == EAGAIN) throw std::runtime_error("the server said nothing");
  if (size <= 0) throw HungUp();
  received_.append(block.data(), size);
}

std::string Wire::take(std::size_t size) {
  while (received_.size() < size) receive();
  return std::exchange(received_, received_.substr(size)).substr(0, size);
}

std::string Wire::take_through(std::string_view end) {
  while (received_.find(end) == std::string::npos) receive();
  return take(received_.find(end) + end.size());
}

std::string Wire::take_rest() try {
  while (true) receive();
} catch (const HungUp&) {
  return std::exchange(received_, "");
}

void make_certificate(const std::string& certificate_path, const std::string& key_path) {
  const auto key = owned(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const auto certificate = owned(X509_new(), X509_free);
  X509_NAME* name = X509_get_subject_name(certificate.get());
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("127.0.0.1"), -1, -1, 0);
  X509_set_issuer_name(certificate.get(), name);
  X509_EXTENSION* address =
      X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, "IP:127.0.0.1");
  X509_add_ext(certificate.get(), address, -1);
  X509_EXTENSION_free(address);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), -3600);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), 3600);
  X509_set_pubkey(certificate.get(), key.get());
  X509_sign(certificate.get(), key.get(), EVP_sha256());

  const auto file = [](const std::string& path) {
    return owned(BIO_new_file(path.c_str(), "w"), BIO_free);
  };
  PEM_write_bio_X509(file(certificate_path).get(), certificate.get());
  PEM_write_bio_PrivateKey(file(key_path).get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
}

}  // namespace baize::testing::outside_in
