// All of Beast is in this file, because it takes longer to compile than any ten others.
//
// g++ 12 destroys a capturing lambda or an aggregate temporary inside a co_await expression once
// too often. Here none stands in one, and coroutines take their parameters by value or from
// members.

#include "gateway/transport/connection.h"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <utility>

#include "engine/logging.h"
#include "gateway/routes/table.h"
#include "gateway/transport/pages.h"
#include "gateway/transport/wire.h"

namespace baize::gateway {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<asio::generic::stream_protocol, Executor>;
using Error = boost::system::error_code;
using Parser = http::request_parser<http::string_body>;
template <class Result = void>
using Async = asio::awaitable<Result, Executor>;

constexpr asio::use_awaitable_t<Executor> awaited;
constexpr std::size_t read_size = 4096;

/// A socket with or without TLS, as one type, so that Beast is instantiated once.
class Stream {
 public:
  using executor_type = Executor;  // NOLINT(*-identifier-naming)

  Stream(const Executor& executor, int descriptor, asio::ssl::context* context)
      : socket(executor, {AF_UNSPEC, 0}, descriptor) {
    if (context) tls.emplace(socket, *context);
  }

  Executor get_executor() { return socket.get_executor(); }

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    return tls ? tls->async_read_some(buffers, std::forward<Token>(token))
               : socket.async_read_some(buffers, std::forward<Token>(token));
  }

  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    return tls ? tls->async_write_some(buffers, std::forward<Token>(token))
               : socket.async_write_some(buffers, std::forward<Token>(token));
  }

  void close() {
    Error ignored;
    std::ignore = socket.close(ignored);
  }

  friend void beast_close_socket(Stream& stream) { stream.close(); }

  template <class Handler>
  friend void async_teardown(beast::role_type, Stream& stream, Handler&& handler) {
    stream.close();
    asio::post(stream.get_executor(),
               beast::bind_front_handler(std::forward<Handler>(handler), Error{}));
  }

  Socket socket;
  std::optional<asio::ssl::stream<Socket&>> tls;
};

/// Awaits a function that takes a callback, and that may call it at once.
template <class Result, class Start>
Async<Result> result_of(Executor executor, Start start) {
  return asio::async_initiate<decltype(awaited), void(Result)>(
      [executor, start](auto resume) {
        start([executor, resume = std::move(resume)](Result result) mutable {
          asio::post(executor, [resume = std::move(resume), result = std::move(result)]() mutable {
            resume(std::move(result));
          });
        });
      },
      awaited);
}

class Client final : public Connection, public std::enable_shared_from_this<Client> {
 public:
  Client(int descriptor, Peer peer, asio::ssl::context* tls, Connections& all,
         std::function<void()> closed)
      : all_(all),
        host_(all.host),
        peer_(std::move(peer)),
        closed_(std::move(closed)),
        stream_(host_.loop().context().get_executor(), descriptor, tls),
        signal_(stream_.get_executor(), Steady::time_point::max()) {
    all_.open.insert(this);
  }

  ~Client() override {
    all_.open.erase(this);
    closed_();
  }

  /// `part` runs for as long as it likes, and keeps the client alive meanwhile.
  void spawn(Async<> part) {
    asio::co_spawn(stream_.get_executor(), std::move(part),
                   [self = shared_from_this()](const std::exception_ptr& failure) {
                     self->stream_.close();
                     self->draining_ = true;
                     self->signal_.cancel();
                     report(failure);
                   });
  }

  Async<> serve() {
    allow(peer_.over_limit ? parting_timeout : header_timeout);
    if (stream_.tls) co_await stream_.tls->async_handshake(asio::ssl::stream_base::server, awaited);
    for (bool again = true; again && !draining_;) again = co_await exchange();
    co_await part();
  }

  void tick() override {
    if (Steady::now() > deadline_) stream_.close();
    signal_.cancel();
  }

  void drain() override {
    draining_ = true;
    if (idle_) stream_.close();
    if (deadline_ != Steady::time_point::max()) allow(parting_timeout);
    signal_.cancel();
  }

  [[nodiscard]] std::optional<Steady::time_point> waiting_since() const override {
    return peer_.is_console || peer_.over_limit ? std::nullopt : waiting_since_;
  }

  void hang_up() override {
    waiting_since_.reset();
    stream_.close();
  }

 private:
  /// A client that goes away is no news.
  static void report(const std::exception_ptr& failure) try {
    if (failure) std::rethrow_exception(failure);
  } catch (const boost::system::system_error& error) {
    logging::write(logging::Level::debug, "a connection ended",
                   {{"error", error.code().message()}});
  } catch (const std::exception& error) {
    logging::write(logging::Level::error, "a connection failed", {{"error", error.what()}});
  }

  /// No client may keep a server from stopping for long.
  void allow(Duration time) {
    deadline_ = Steady::now() + steady(draining_ ? parting_timeout : time);
  }
  void allow_forever() { deadline_ = Steady::time_point::max(); }

  /// One request and its response. False when the connection cannot be used again.
  Async<bool> exchange() {
    waiting_since_ = Steady::now();
    auto read = co_await read_request();
    waiting_since_.reset();
    // A read that had finished is delivered even after a close, and could never be answered.
    if (!stream_.socket.is_open()) co_return false;
    if (read && websocket::is_upgrade(parser_->get())) {
      auto feed = co_await subscribe();
      if (feed) {
        feed_ = std::move(*feed);
        co_await broadcast();
        co_return false;
      }
      read = refusal_of(feed);
    }

    allow_forever();
    const auto started = Steady::now();
    Response response;
    if (!read) {
      response = refused(read.error(), host_.position());
    } else if (is_page(request_)) {
      response = page_for(request_, host_);
    } else {
      response = co_await handle();
    }
    const auto room = room_for(response);
    log_exchange(request_, response, {(Steady::now() - started) / std::chrono::microseconds(1)});

    const bool again = read && parser_->keep_alive() && !draining_;
    const std::string head = head_of(request_, response, again);
    const auto body = parser_->get().method() == http::verb::head ? "" : response.bytes();
    const std::array<asio::const_buffer, 2> whole{asio::buffer(head), asio::buffer(body)};
    allow(write_timeout);
    co_await asio::async_write(stream_, whole, awaited);
    co_return again;
  }

  /// With too many large replies unread, the next is turned into a refusal. A read can be asked
  /// again, where a command has already happened.
  Quota::Share room_for(Response& response) {
    if (request_.method != "GET" || response.body.size() <= usual_body_limit) return nullptr;
    auto room = all_.large_replies.take(std::min(response.body.size(), large_replies_limit / 2));
    if (!room) response = refused(refuse(Refusal::overloaded).value(), response.position);
    return room;
  }

  Async<Outcome<void>> read_request() {
    request_ = {.address = peer_.address};
    parser_.emplace();
    body_room_.reset();
    parser_->header_limit(header_limit);
    parser_->body_limit(UINT64_MAX);  // The route's own is not known yet.
    allow(peer_.over_limit ? parting_timeout : header_timeout);
    idle_ = true;
    Error error = http::error::need_more;
    // Beast forgets the lines it has parsed when it counts towards its limit, so headers that
    // arrive a little at a time would have none.
    for (std::size_t taken = 0; error == http::error::need_more;) {
      if (buffer_.size() > 0) {
        const std::size_t parsed = parser_->put(buffer_.data(), error);
        buffer_.consume(parsed);
        taken += parsed;
      }
      const bool unfinished = error == http::error::need_more;
      if (taken + (unfinished ? buffer_.size() : 0) > header_limit) {
        error = http::error::header_limit;
      } else if (unfinished) {
        buffer_.commit(co_await stream_.async_read_some(buffer_.prepare(read_size), awaited));
      }
    }
    idle_ = false;
    if (error) co_return refusal_for(error, header_limit);
    if (peer_.over_limit) co_return too_many_connections(*peer_.over_limit);

    describe_request();
    // Beast would take such a body for the next request, where a proxy in front might not.
    if (parser_->get().count(http::field::transfer_encoding) > 0 && !parser_->chunked())
      co_return refusal_for(http::error::bad_transfer_encoding, 0);
    if (parser_->is_done()) co_return Outcome<void>();
    const auto length = parser_->content_length();
    const auto limit =
        length && *length <= usual_body_limit ? usual_body_limit : host_.body_limit(request_);
    if (!limit) co_return refusal_of(limit);
    if (length && *length > *limit) co_return refusal_for(http::error::body_limit, *limit);
    parser_->body_limit(*limit);
    if (*limit > usual_body_limit) {
      body_room_ = all_.large_bodies.take(length.value_or(*limit));
      if (!body_room_) co_return refuse(Refusal::overloaded);
    }

    allow(body_timeout);
    if (beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      const auto go_on = asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n"));
      co_await asio::async_write(stream_, go_on, awaited);
    }
    if (length && buffer_.size() >= *length) {
      buffer_.consume(parser_->put(buffer_.data(), error));
    } else {
      // Beast reads what the buffer has room for, so a long body would come in small pieces.
      if (*limit > usual_body_limit) buffer_.reserve(buffer_.max_size());
      // Reading into parser_->get() instead would ignore the limit.
      co_await http::async_read(stream_, buffer_, *parser_, asio::redirect_error(awaited, error));
      buffer_.shrink_to_fit();
    }
    if (error) co_return refusal_for(error, *limit);
    request_.body = parser_->get().body();
    co_return Outcome<void>();
  }

  void describe_request() {
    const auto& message = parser_->get();
    request_.method =
        message.method() == http::verb::head ? "GET" : std::string_view(message.method_string());
    request_.target = message.target();
    request_.is_secure = stream_.tls.has_value();
    request_.is_console = peer_.is_console;
    for (const auto& field : message)
      read_header(request_, field.name_string(), field.value(), peer_.is_proxy);
  }

  /// Throws when there is nobody left to tell.
  static Outcome<void> refusal_for(Error error, std::size_t limit) {
    const Details details{.limit = static_cast<std::int64_t>(limit)};
    if (error == http::error::header_limit) return refuse(Refusal::headers_too_large, details);
    if (error == http::error::body_limit || error == http::error::buffer_overflow)
      return refuse(Refusal::body_too_large, details);
    const bool gone = error == http::error::end_of_stream || error == http::error::partial_message;
    if (gone || error.category() != make_error_code(http::error::bad_method).category())
      throw boost::system::system_error(error);
    return refuse(Refusal::invalid_request, {},
                  "The request is not HTTP: " + error.message() + ".");
  }

  static Outcome<void> too_many_connections(std::int64_t limit) {
    return refuse(Refusal::too_many_connections, {.limit = limit});
  }

  Async<Response> handle() {
    return result_of<Response>(stream_.get_executor(), [this](auto respond) {
      host_.handle(request_, std::move(respond));
    });
  }

  Async<Outcome<std::shared_ptr<Feed>>> subscribe() {
    return result_of<Outcome<std::shared_ptr<Feed>>>(stream_.get_executor(), [this](auto opened) {
      host_.subscribe(request_, std::move(opened));
    });
  }

  /// Closing with unread input resets the connection, and the client never sees its refusal.
  Async<> part() {
    allow(parting_timeout);
    idle_ = true;
    if (stream_.tls) co_await stream_.tls->async_shutdown(awaited);
    stream_.socket.shutdown(Socket::shutdown_send);
    while (!draining_) co_await stream_.socket.async_read_some(buffer_.prepare(read_size), awaited);
  }

  /// The one writer of a WebSocket. A reader too slow to take a message meets the deadline.
  Async<> broadcast() {
    co_await accept_socket();
    feed_->wake = [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->signal_.cancel();
    };
    spawn(listen());

    while (!draining_ && feed_->is_allowed()) {
      if (const auto message = feed_->next()) {
        allow(write_timeout);
        co_await socket_->async_write(asio::buffer(*message), awaited);
      } else {
        allow_forever();
        Error woken;
        co_await signal_.async_wait(asio::redirect_error(awaited, woken));
      }
    }
    allow(parting_timeout);
    const websocket::close_reason reason(draining_ ? websocket::close_code::going_away
                                                   : websocket::close_code::policy_error);
    co_await socket_->async_close(reason, awaited);
  }

  Async<> accept_socket() {
    socket_.emplace(stream_);
    socket_->set_option(
        websocket::stream_base::timeout{steady(parting_timeout), steady(socket_timeout), true});
    socket_->set_option(websocket::stream_base::decorator(
        [position = host_.position()](websocket::response_type& response) {
          response.set(http::field::server, "Baize");
          response.set("Baize-Seq", std::to_string(position));
        }));
    socket_->read_message_max(socket_message_limit);
    socket_->auto_fragment(false);
    return socket_->async_accept(parser_->get(), awaited);
  }

  /// Pongs and the close handshake are handled only while something reads.
  Async<> listen() {
    for (beast::flat_buffer ignored;; ignored.clear())
      co_await socket_->async_read(ignored, awaited);
  }

  Connections& all_;
  Host& host_;
  Peer peer_;
  std::function<void()> closed_;
  Stream stream_;
  beast::flat_buffer buffer_{64 << 10};
  std::optional<Parser> parser_;
  Quota::Share body_room_;
  Request request_;
  std::optional<Steady::time_point> waiting_since_ = Steady::now();
  Steady::time_point deadline_ = Steady::time_point::max();
  /// With no request in hand, as during a TLS handshake.
  bool idle_ = true;
  bool draining_ = false;

  std::optional<websocket::stream<Stream&, false>> socket_;
  std::shared_ptr<Feed> feed_;
  /// Never expires. Cancelling it wakes broadcast().
  asio::basic_waitable_timer<Steady, asio::wait_traits<Steady>, Executor> signal_;
};

}  // namespace

void serve_connection(int descriptor, Peer peer, asio::ssl::context* tls, Connections& all,
                      std::function<void()> closed) {
  const auto client =
      std::make_shared<Client>(descriptor, std::move(peer), tls, all, std::move(closed));
  client->spawn(client->serve());
}

}  // namespace baize::gateway
