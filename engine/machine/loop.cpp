#include "engine/machine/loop.h"

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <utility>

namespace baize {
namespace asio = boost::asio;

struct Loop::State {
  static constexpr std::size_t worker_count = 4;
  static constexpr int most_waiting = 64;

  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{context.get_executor()};
  asio::thread_pool workers{worker_count};
  std::atomic<int> waiting = 0;
  std::atomic<bool> stopping = false;
};

Loop::Loop() : state_(std::make_unique<State>()) {}
Loop::~Loop() { stop_workers(); }

void Loop::post(Task task) { asio::post(state_->context, std::move(task)); }

void Loop::post_after(Duration delay, Task task) {
  auto timer = std::make_shared<asio::steady_timer>(state_->context,
                                                    std::chrono::microseconds(delay.micros));
  timer->async_wait([timer, task = std::move(task)](boost::system::error_code error) mutable {
    if (!error) task();
  });
}

void Loop::offload(absl::AnyInvocable<Task()> work) {
  ++state_->waiting;
  asio::post(state_->workers, [this, work = std::move(work)]() mutable {
    Task then = work();
    --state_->waiting;
    // The work goes home too, since what it captured may belong to the writer's thread.
    post([then = std::move(then), work = std::move(work)]() mutable { then(); });
  });
}

bool Loop::is_swamped() const { return state_->waiting >= State::most_waiting; }

void Loop::run_until(const std::function<bool()>& done) {
  while (!done()) state_->context.run_one();
}

void Loop::stop_workers() {
  state_->stopping = true;
  state_->workers.stop();
  state_->workers.join();
}

bool Loop::is_stopping() const { return state_->stopping; }

asio::io_context& Loop::context() { return state_->context; }

}  // namespace baize
