#pragma once

#include "gateway/api.h"
#include "tests/support/scratch.h"

namespace baize::fuzz {

/// A copy of the golden books, open.
class Books {
 public:
  static Books& golden();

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
  Books();
  static Outcome<Value> data_of(const gateway::Response& response, const Type& type);

  testing::Scratch scratch_;
  std::unique_ptr<DataDirectory> directory_;
  Engine engine_;
  gateway::Api api_{engine_};
};

}  // namespace baize::fuzz
