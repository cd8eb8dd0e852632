#include "gateway/links/vigil.h"

#include <utility>

#include "engine/logging.h"

namespace baize::gateway {

Vigil::Vigil(std::string failing, std::function<void(Vigil&)> work) : failing_(std::move(failing)) {
  lane_.post([this, work = std::move(work)] {
    while (!stopping_) {
      try {
        work(*this);
      } catch (const std::exception& error) {
        note(error.what());
        rest(Duration{500'000});
      }
    }
    stopped_ = true;
  });
}

void Vigil::stop() {
  stopping_ = true;
  wake();
}

void Vigil::rest(Duration span) {
  std::unique_lock lock(mutex_);
  bell_.wait_for(lock, std::chrono::microseconds(span.micros),
                 [this] { return woken_ || stopping_; });
  woken_ = false;
}

void Vigil::wake() {
  const std::scoped_lock lock(mutex_);
  woken_ = true;
  bell_.notify_one();
}

void Vigil::note(const std::optional<std::string>& trouble) {
  const std::scoped_lock lock(mutex_);
  const bool is_news = std::exchange(trouble_, trouble) != trouble;
  if (is_news && trouble && !stopping_)
    logging::write(logging::Level::warning, failing_, {{"error", *trouble}});
}

std::optional<std::string> Vigil::trouble() const {
  const std::scoped_lock lock(mutex_);
  return trouble_;
}

}  // namespace baize::gateway
