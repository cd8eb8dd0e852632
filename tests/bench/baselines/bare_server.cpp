// The floor under commands: what HTTP and JSON alone cost, in the gateway's own shape of one I/O
// thread and a coroutine per connection. It checks no token, decides nothing and stores nothing.

#include <fmt/core.h>
#include <simdjson.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <sstream>
#include <string>

namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using Request = http::request<http::string_body>;
using Response = http::response<http::string_body>;

/// Answers a buy-in as if it had been recorded.
class Cashier {
 public:
  /// One header makes up the difference from `reply_bytes`, which is the size of Baize's reply.
  explicit Cashier(std::size_t reply_bytes) : reply_bytes_(reply_bytes) {}

  Response answer(const Request& request) {
    const simdjson::dom::element buy_in = parser_.parse(request.body());
    const std::string_view player = buy_in["player_id"];
    const std::int64_t amount = buy_in["amount"];

    Response response{http::status::created, request.version()};
    response.set(http::field::content_type, "application/json");
    response.body() = fmt::format(
        R"({{"success":true,"data":{{"id":"{:013x}","kind":"sale","player_id":"{}","amount":{},)"
        R"("at":"2026-03-06T19:00:00.000001Z","voided":false}}}})",
        ++answered_, player, amount);
    response.prepare_payload();
    if (answered_ == 1) padding_ = padding_for(response);
    response.set("Padding", padding_);
    return response;
  }

 private:
  [[nodiscard]] std::string padding_for(Response response) const {
    response.set("Padding", "");
    std::ostringstream wire;
    wire << response;
    std::string padding(reply_bytes_ - std::min(reply_bytes_, wire.view().size()), '.');
    return padding;
  }

  std::size_t reply_bytes_;
  std::string padding_;
  std::uint64_t answered_ = 0;
  simdjson::dom::parser parser_;
};

/// Ends by an exception when the client hangs up.
asio::awaitable<void> converse(tcp::socket socket, Cashier& cashier) {
  socket.set_option(tcp::no_delay{true});
  boost::beast::flat_buffer buffer;
  for (;;) {
    Request request;
    co_await http::async_read(socket, buffer, request, asio::use_awaitable);
    Response response = cashier.answer(request);
    co_await http::async_write(socket, response, asio::use_awaitable);
  }
}

asio::awaitable<void> serve(tcp::acceptor& acceptor, Cashier& cashier) {
  for (;;) {
    tcp::socket socket = co_await acceptor.async_accept(asio::use_awaitable);
    asio::co_spawn(acceptor.get_executor(), converse(std::move(socket), cashier), asio::detached);
  }
}

}  // namespace

int main(int count, char** words) {
  if (count != 3) {
    fmt::print(stderr, "Usage: bare_server PORT REPLY_BYTES\n");
    return 2;
  }
  const auto port = static_cast<std::uint16_t>(std::stoi(words[1]));
  Cashier cashier{std::stoul(words[2])};
  asio::io_context io{1};
  tcp::acceptor acceptor{io, tcp::endpoint{asio::ip::address_v4::loopback(), port}};
  asio::co_spawn(io, serve(acceptor, cashier), asio::detached);
  io.run();
}
