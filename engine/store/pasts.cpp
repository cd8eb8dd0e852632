#include "engine/store/pasts.h"

#include "engine/store/snapshot.h"

namespace baize {
namespace {

constexpr std::size_t most_idle = 3;
constexpr std::size_t most_past_rows_kept = 20'000;

}  // namespace

struct Pasts::Past {
  Past(const std::shared_ptr<Views>& views, Position start)
      : snapshot(views, start), position(start) {}

  Snapshot snapshot;
  Overlay rows{&snapshot};
  Position position;
};

Pasts::Pasts(const Catalogue& catalogue, const Log& log, std::shared_ptr<Views> views)
    : catalogue_(catalogue), log_(log), views_(std::move(views)) {}

Pasts::~Pasts() = default;

std::shared_ptr<const RowSource> Pasts::at(Position position) {
  auto past = take_nearest(position);
  for (EventReader log(log_, catalogue_); past->position < position;) {
    const Event event = log.at(++past->position);
    catalogue_.apply(past->rows, event.envelope, event.body);
  }
  const RowSource* rows = &past->rows;
  return {rows, [self = shared_from_this(), lent = past.release()](const RowSource*) {
            self->keep(std::unique_ptr<Past>(lent));
          }};
}

std::unique_ptr<Pasts::Past> Pasts::take_nearest(Position position) {
  const Position start = views_->snapshot_at(position).position;
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<Past>* best = nullptr;
  for (auto& past : idle_) {
    if (past->snapshot.position() != start || past->position > position) continue;
    if (!best || past->position > (*best)->position) best = &past;
  }
  if (!best) return std::make_unique<Past>(views_, start);
  auto taken = std::move(*best);
  std::erase(idle_, nullptr);
  return taken;
}

void Pasts::keep(std::unique_ptr<Past> past) {
  past->rows.release();
  if (past->snapshot.rows_kept() > most_past_rows_kept) past->snapshot.forget();
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(past));
  if (idle_.size() > most_idle) idle_.erase(idle_.begin());
}

}  // namespace baize
