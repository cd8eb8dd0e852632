#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>

#include "engine/command.h"
#include "engine/keyring.h"
#include "engine/log/log.h"
#include "engine/store/projection.h"

namespace baize {

/// One attempt at a submission: its commands decided in order on a private overlay, or answered
/// from the log when their keys have been seen. Nothing else changes until commit().
class Transaction final : History {
 public:
  struct Books {
    const Catalogue& catalogue;
    const Log& log;
    Keyring& keyring;
    Projection& projection;
    Memo& memo;
  };

  /// A broker's limit on a message, less room for its headers.
  static constexpr std::size_t largest_event = 1'000'000;
  /// A small command can have a large reply, and a batch holds all of its replies at once.
  static constexpr std::size_t most_reply_bytes = 16 << 20;

  Transaction(const Books& books, const Occasion& occasion);
  ~Transaction() override;

  /// After a refusal the only event left is the one that remembers it, if any.
  Outcome<std::vector<Value>> run(const Submission& submission);

  /// For what the engine does by itself.
  Context context();

  /// An event that it needs to read is not yet on the disk. Run again when it is.
  [[nodiscard]] bool is_too_early() const { return too_early_; }

  [[nodiscard]] const std::vector<Draft>& events() const { return drafts_; }
  [[nodiscard]] const Overlay& changes() const { return *rows_; }

  /// The events' final bytes. Refuses an event past the largest.
  Outcome<Batch> seal();
  /// After seal(): the rows take the changes.
  void commit();

 private:
  struct Request {
    Digest key;
    Digest fingerprint;
  };
  /// A command's reply, and the event that keeps it if one does.
  struct Result {
    Value reply;
    Position kept_at = 0;
    /// The size of the reply as it is kept.
    std::size_t bytes = 0;
  };

  Outcome<std::vector<Value>> run_batch(const Submission& batch);
  Outcome<Result> run_command(const Command& command, bool keep_reply);
  Outcome<std::vector<Value>> recall_batch(const Envelope& first, const Submission& batch);

  [[nodiscard]] Request request_of(const std::string& key, std::string_view asked) const;
  [[nodiscard]] std::string what_it_asks(const Command& command) const;
  /// The event that holds the key's first outcome, unless that was a refusal or another request.
  Outcome<std::optional<Envelope>> recall(const Request& request);
  Envelope envelope_at(Position position);
  [[nodiscard]] std::vector<Draft> events_of(Position action) override;

  void remember(const Request& request);
  void roll_back();
  void remember_refusal(const Request& request, std::string command, const Refused& refused);

  Books books_;
  Occasion occasion_;
  Position committed_;
  std::optional<Overlay> rows_;
  std::vector<Draft> drafts_;
  absl::flat_hash_map<Digest, Position> keys_;
  /// The request that a rule refused, when it has a key and was not seen before.
  std::optional<Request> refused_request_;
  bool too_early_ = false;
};

}  // namespace baize
