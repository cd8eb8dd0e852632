#include "gateway/transport/console.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "events/errors.h"

namespace baize::gateway {

ConsoleAddress::ConsoleAddress(const std::string& directory)
    : folder_(directory, O_PATH | O_DIRECTORY) {}

std::string ConsoleAddress::path() const {
  return fmt::format("/proc/self/fd/{}/console.sock", folder_.descriptor());
}

std::optional<std::string> ask_server(const std::string& directory, std::string_view method,
                                      std::string_view target, std::string_view body,
                                      std::string_view venue) {
  const ConsoleAddress console(directory);
  sockaddr_un address{.sun_family = AF_UNIX};
  console.path().copy(static_cast<char*>(address.sun_path), sizeof address.sun_path - 1);
  const int socket = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const auto close = [](const int* descriptor) { ::close(*descriptor); };
  const std::unique_ptr<const int, decltype(close)> closer(&socket, close);
  if (::connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
    return std::nullopt;

  const std::string request = fmt::format(
      "{} {} HTTP/1.1\r\nConnection: close\r\n{}Content-Length: {}\r\n\r\n{}", method, target,
      venue.empty() ? "" : fmt::format("Baize-Venue: {}\r\n", venue), body.size(), body);
  for (std::string_view rest = request; !rest.empty();) {
    const auto sent = ::send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (sent <= 0) break;  // It may have refused early, and said why.
    rest.remove_prefix(sent);
  }
  std::string reply;
  std::array<char, 65536> block{};
  for (ssize_t size = 0; (size = ::read(socket, block.data(), block.size())) > 0;)
    reply.append(block.data(), size);

  const auto head_end = reply.find("\r\n\r\n");
  if (head_end == std::string::npos)
    throw StoreError("the server on " + directory + " stopped before it answered");
  return reply.substr(head_end + 4);
}

}  // namespace baize::gateway
