#pragma once

#include "gateway/api.h"
#include "tests/support/scratch.h"

namespace baize::fuzz {

/// Books that are open until the program ends.
class Books {
 public:
  /// A copy of them.
  static Books& golden();
  /// With no event of their own yet, and a manual clock.
  static Books& blank();

  /// As the owner, at the command line.
  gateway::Response send(gateway::Request request);

  template <class Reply>
  Outcome<Reply> get(const std::string& target) {
    return data_of(send({.method = "GET", .target = target}), Reply::schema)
        .map([](const Value& reply) { return reply.as<Reply>(); });
  }

  /// Calls `visit` with each event, and the bytes that it is stored as.
  void each_event(const std::function<void(const Event&, std::string_view)>& visit) const;

  Engine& engine() { return engine_; }

 private:
  using Make = void(const std::string& path);

  explicit Books(Make& make);
  template <Make& make>
  static Books& made_by();
  static Outcome<Value> data_of(const gateway::Response& response, const Type& type);

  testing::Scratch scratch_;
  std::unique_ptr<DataDirectory> directory_;
  Engine engine_;
  gateway::Api api_{engine_};
};

}  // namespace baize::fuzz
