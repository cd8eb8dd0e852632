#include "engine/transaction.h"

#include "engine/machine/random.h"
#include "events/compare.h"
#include "events/flat.h"
#include "events/json_writer.h"
#include "events/text.h"

namespace baize {
namespace {

/// Room for these saves most commands from growing anything.
constexpr std::size_t usual_changes = 12;
constexpr std::size_t usual_events = 2;

std::string in_words(const Command& command) {
  return spaced(snake_case(command.input.type().name));
}

/// A request that was malformed, or that the server could not take up, was never decided.
bool is_an_outcome(const Refused& refused) {
  const int status = http_status(refused.code);
  return status > 400 && status < 500 && refused.code != Refusal::idempotency_conflict;
}

}  // namespace

Transaction::Transaction(const Books& books, const Occasion& occasion)
    : books_(books),
      occasion_(occasion),
      committed_(books.projection.position()),
      rows_(std::in_place, &books.projection.rows()) {}

Transaction::~Transaction() { books_.keyring.end_transaction(false); }

Context Transaction::context() {
  return {{books_.catalogue, *rows_, books_.keyring, books_.memo, *this, drafts_, committed_},
          occasion_};
}

Outcome<std::vector<Value>> Transaction::run(const Submission& submission) {
  rows_->expect(usual_changes + (2 * submission.commands.size()));
  drafts_.reserve(usual_events + submission.commands.size());
  if (submission.is_batch) return run_batch(submission);

  const Command& command = submission.commands.front();
  auto result = run_command(command, false);
  if (!result) {
    roll_back();
    if (refused_request_) remember_refusal(*refused_request_, in_words(command), result.error());
    return refusal_of(result);
  }
  return as_replies(std::move(result->reply));
}

Outcome<std::vector<Value>> Transaction::run_batch(const Submission& batch) {
  std::optional<Request> request;
  if (batch.batch_key) {
    std::string asked = "batch";
    for (const Command& command : batch.commands) {
      if (command.idempotency_key == batch.batch_key) return refuse(Refusal::idempotency_conflict);
      asked += what_it_asks(command) + json_string(command.idempotency_key.value_or(""));
    }
    request = request_of(*batch.batch_key, asked);
    const auto first = recall(*request);
    if (!first) return refusal_of(first);
    if (*first) return recall_batch(**first, batch);
  }

  std::vector<Value> replies;
  replies.reserve(batch.commands.size());
  keys_.reserve(batch.commands.size());
  BatchCommitted closing;
  std::size_t reply_bytes = 0;
  std::string scratch;
  for (const Command& command : batch.commands) {
    auto result = run_command(command, request.has_value());
    if (result) {
      if (result->kept_at == 0) encode(result->reply.ref(), scratch);
      reply_bytes += result->kept_at == 0 ? scratch.size() : result->bytes;
      if (reply_bytes > most_reply_bytes) result = limit_reached("results", most_reply_bytes);
    }
    if (!result) {
      result.error().details.index = std::ssize(replies);
      roll_back();
      if (request) remember_refusal(*request, "run a batch", result.error());
      return refusal_of(result);
    }
    replies.push_back(std::move(result->reply));
    closing.replies.push_back(result->kept_at);
  }
  if (request) {
    context().record(std::move(closing));
    remember(*request);
  }
  return replies;
}

Outcome<Transaction::Result> Transaction::run_command(const Command& command, bool keep_reply) {
  std::optional<Request> request;
  if (command.idempotency_key) {
    request = request_of(*command.idempotency_key, what_it_asks(command));
    const auto first = recall(*request);
    if (!first) return refusal_of(first);
    if (const auto& kept = *first) {
      return Result{decode(kept->reply, *command.rule->reply), kept->position, kept->reply.size()};
    }
  }

  const std::size_t before = drafts_.size();
  Context at = context();
  auto reply = command.rule->decide(at, command.input.get());
  if (!reply) {
    refused_request_ = request;
    return refusal_of(reply);
  }
  if (!request && !keep_reply) return Result{std::move(*reply)};

  if (drafts_.size() == before) at.record(NothingChanged{in_words(command)});
  Envelope& last = drafts_.back().envelope;
  encode(reply->ref(), last.reply);
  if (request) remember(*request);
  return Result{std::move(*reply), last.position, last.reply.size()};
}

Outcome<std::vector<Value>> Transaction::recall_batch(const Envelope& first,
                                                      const Submission& batch) {
  const auto positions = decode<BatchCommitted>(first.body).replies;
  EventReader reader(books_.log, books_.catalogue);
  std::vector<Value> replies;
  for (const Command& command : batch.commands) {
    const Envelope& keeper = reader.envelope_at(positions.at(replies.size()));
    replies.push_back(decode(keeper.reply, *command.rule->reply));
  }
  return replies;
}

Transaction::Request Transaction::request_of(const std::string& key, std::string_view asked) const {
  return {books_.keyring.digest("request.key", to_text(occasion_.actor_id) + key),
          books_.keyring.digest("request.fingerprint", asked)};
}

std::string Transaction::what_it_asks(const Command& command) const {
  std::string asked;
  asked.reserve(256);
  asked.append(to_text(occasion_.venue_id)).append(command.rule->name) += '\n';
  append_canonical(asked, command.input.ref());
  return asked;
}

Outcome<std::optional<Envelope>> Transaction::recall(const Request& request) {
  const auto own = keys_.find(request.key);
  const auto candidates = own == keys_.end() ? books_.projection.request_candidates(request.key)
                                             : std::vector{own->second};
  for (const Position position : candidates) {
    if (position > books_.log.last() && position <= committed_) {
      too_early_ = true;
      return refuse(Refusal::overloaded);
    }
    Envelope first = envelope_at(position);
    if (first.request_key != request.key) continue;
    if (first.fingerprint != request.fingerprint) return refuse(Refusal::idempotency_conflict);
    if (first.kind != CommandRefused::schema.event) return first;
    const auto refused = decode<CommandRefused>(first.body);
    return refuse(refused.code, refused.details);
  }
  return std::nullopt;
}

Envelope Transaction::envelope_at(Position position) {
  if (position > committed_) return drafts_.at(position - committed_ - 1).envelope;
  return EventReader(books_.log, books_.catalogue).envelope_at(position);
}

std::vector<Draft> Transaction::events_of(Position action) {
  const Position last = books_.log.last();
  if (action > last && action <= committed_) too_early_ = true;
  EventReader reader(books_.log, books_.catalogue);
  std::vector<Draft> events;
  for (Position position = action; position <= last; ++position) {
    const Event event = reader.at(position);
    if (event.envelope.command != action) break;
    events.push_back({event.envelope, Value::copy_of(event.body)});
  }
  return events;
}

void Transaction::remember(const Request& request) {
  Envelope& last = drafts_.back().envelope;
  last.request_key = request.key;
  last.fingerprint = request.fingerprint;
  keys_[request.key] = last.position;
}

void Transaction::roll_back() {
  books_.keyring.end_transaction(false);
  rows_.emplace(&books_.projection.rows());
  drafts_.clear();
  keys_.clear();
}

void Transaction::remember_refusal(const Request& request, std::string command,
                                   const Refused& refused) {
  if (!is_an_outcome(refused)) return;
  context().record(CommandRefused{std::move(command), refused.code, refused.details});
  remember(request);
}

Outcome<Batch> Transaction::seal() {
  Batch batch;
  std::string bytes;
  for (Draft& draft : drafts_) {
    draft.envelope.salt = random_value<Digest>();
    draft.envelope.ends_commit = &draft == &drafts_.back();
    encode(draft.event.ref(), draft.envelope.body);
    encode(draft.envelope, bytes);
    if (bytes.size() > largest_event) return limit_reached("event", largest_event);
    batch.add(bytes);
  }
  return batch;
}

void Transaction::commit() {
  books_.keyring.end_transaction(true);
  books_.projection.absorb(*rows_, drafts_);
}

}  // namespace baize
