#include "engine/store/projection.h"

namespace baize {
namespace {

constexpr std::size_t most_rows_kept = 250'000;
constexpr Position progress_step = 16'384;

}  // namespace

Projection::Projection(const Catalogue& catalogue, std::shared_ptr<Views> views, Position span)
    : catalogue_(catalogue),
      views_(std::move(views)),
      span_(span),
      snapshot_(views_, views_->snapshot_at(INT64_MAX).position),
      open_(std::make_unique<Span>(snapshot_, views_->snapshot_at(INT64_MAX))) {}

Projection::~Projection() = default;

void Projection::absorb(Overlay& changes, std::span<const Draft> events) {
  open_->rows.absorb(changes);
  for (const Draft& draft : events) note({draft.envelope, draft.event.ref()});
}

void Projection::catch_up(const Log& log, Position until, const Progress& progress) {
  EventReader reader(log, catalogue_);
  for (Position next = position() + 1; next <= until; ++next) {
    const Event event = reader.at(next);
    catalogue_.apply(open_->rows, event.envelope, event.body);
    note(event);
    if (event.envelope.ends_commit && open_->size() >= span_) {
      // Waiting for the disk here is what keeps a long replay's memory bounded.
      finish_writing();
      tend(until);
    }
    if (progress && next % progress_step == 0) progress(next, until);
  }
}

void Projection::tend(Position durable) {
  using std::chrono::seconds;
  if (writing_.valid() && writing_.wait_for(seconds(0)) == std::future_status::ready)
    finish_writing();
  open_->rows.release();
  if (snapshot_.rows_kept() > most_rows_kept) snapshot_.forget();
  if (!closed_ && open_->size() >= span_) close_span();
  if (closed_ && !writing_.valid() && closed_->end.position <= durable) start_writing();
}

void Projection::flush() {
  finish_writing();
  if (open_->size() > 0) close_span();
  finish_writing();
}

std::vector<Position> Projection::request_candidates(Digest key) {
  auto candidates = requests_.candidates(*views_, snapshot_.position(), key);
  if (closed_) closed_->index.find_request(key, candidates);
  open_->index.find_request(key, candidates);
  return candidates;
}

void Projection::note(const Event& event) {
  open_->index.add(event);
  open_->end = {event.envelope.position, event.envelope.salt};
}

void Projection::close_span() {
  closed_ = std::move(open_);
  open_ = std::make_unique<Span>(closed_->rows, closed_->end);
  open_->rows.expect(closed_->rows.size());
}

void Projection::start_writing() {
  std::packaged_task<void()> write([this, &span = *closed_, spent = std::move(spent_)]() mutable {
    spent.reset();
    views_->write(span.end, span.rows, span.index, catalogue_);
  });
  writing_ = write.get_future();
  writer_.post(std::move(write));
}

void Projection::finish_writing() {
  if (!closed_) return;
  if (!writing_.valid()) start_writing();
  writer_.drain();
  writing_.get();
  snapshot_.move_to(closed_->end.position, closed_->rows);
  requests_.add(closed_->index);
  open_->rows.rebase(&snapshot_);
  spent_ = std::move(closed_);
}

}  // namespace baize
