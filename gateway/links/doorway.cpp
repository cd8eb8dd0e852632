#include "gateway/links/doorway.h"

namespace baize::gateway {
namespace {

template <class Start>
std::future<Answer> on_the_loop(Engine& engine, Start start) {
  std::promise<Answer> promise;
  auto future = promise.get_future();
  engine.loop().post([start = std::move(start), promise = std::move(promise)]() mutable {
    start([promise = std::move(promise)](Answer answer) mutable {
      promise.set_value(std::move(answer));
    });
  });
  return future;
}

}  // namespace

std::future<Answer> Doorway::begin(Submission submission) const {
  return on_the_loop(engine_, [&engine = engine_, submission = std::move(submission)](
                                  Engine::Respond respond) mutable {
    engine.submit(std::move(submission), std::move(respond));
  });
}

std::future<Answer> Doorway::begin_reading(VenueId venue, Query query) const {
  return on_the_loop(engine_, [&engine = engine_, venue,
                               query = std::move(query)](Engine::Respond respond) mutable {
    engine.read(venue, std::move(query), std::move(respond));
  });
}

Answer Doorway::await(std::future<Answer> answer) const {
  while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (vigil_.is_stopping()) throw std::runtime_error("Stopping.");
  }
  Answer given = answer.get();
  if (given.replies) return given;
  const Refused& refused = given.replies.error();
  if (http_status(refused.code) >= 500 && refused.code != Refusal::internal_error)
    throw std::runtime_error(refused.message);
  return given;
}

}  // namespace baize::gateway
