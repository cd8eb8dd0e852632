#include "tests/sim/model.h"

#include <algorithm>

#include "events/compare.h"
#include "events/text.h"
#include "projections/overlay.h"
#include "schemas/outbox.h"
#include "tests/sim/violation.h"

namespace baize::sim {
namespace {

bool is_remembered(const Response& response) { return !response.refusal || response.status == 409; }

/// A name is shown afresh with each reply, and may have been erased since.
bool anyone_was_erased(Server& server) {
  return !server.engine().rows().scan(under<Erased>(), 1).empty();
}

void check_same_rows(const Type& table, const RowSource& live, const RowSource& replayed) {
  const KeyRange all{RowKey::of(table.row), RowKey::last_of(table.row)};
  const auto keys = replayed.keys(table, all, no_limit);
  require(keys == live.keys(table, all, no_limit), "a replay gives other {} rows",
          table.full_name());
  for (const RowKey& key : keys) {
    const auto difference =
        first_difference({table, replayed.lookup(table, key)}, {table, live.lookup(table, key)});
    if (!difference) continue;
    throw Violation(fmt::format("{} of a {} is {}, and a replay gives {}", difference->field,
                                table.full_name(), difference->found, difference->expected));
  }
}

/// Each account's postings, added up apart from the journal.
class Sums {
 public:
  void add(const Envelope& envelope) {
    std::map<Unit, std::int64_t> net;
    for (const Posting& posting : envelope.postings) {
      net[posting.unit] += posting.amount.minor();
      sums_[{posting.ledger, posting.holder, posting.unit}] += posting.amount.minor();
    }
    for (const auto& [unit, left] : net)
      require(left == 0, "the event at {} makes {} out of nothing", envelope.position, left);
  }

  void check(const RowSource& rows) {
    for (const Balance* balance : rows.scan(under<Balance>(), no_limit))
      sums_[{balance->ledger, balance->holder, balance->unit}] -= balance->amount.minor();
    for (const auto& [account, left] : sums_)
      require(left == 0, "a balance in {} is off by {}", name_of(std::get<Ledger>(account)), left);
  }

 private:
  std::map<std::tuple<Ledger, AnyId, Unit>, std::int64_t> sums_;
};

}  // namespace

void Model::sent(const Ask& ask) {
  tally.sent(ask);
  // Until it is answered, the token may or may not work.
  const auto token = tokens_.find(std::string(split(ask.target, '/').back()));
  if (token != tokens_.end() && token->second) tokens_.erase(token);
}

void Model::heard(Server& server, const Ask& ask, const Response& response) {
  witness(server, response.position);
  tally.heard(ask, response);
  if (ask.target.ends_with("dry_run=true")) return;
  note_effect(ask, response);
  if (!ask.key || !is_remembered(response)) return;

  const FirstAnswer& first =
      answers_.try_emplace(*ask.key, FirstAnswer{response.status, response.body}).first->second;
  require(
      first.status == response.status && (first.body == response.body || anyone_was_erased(server)),
      "{} {} was answered {:.300}, and then {:.300}", ask.method, ask.target, first.body,
      response.body);
}

void Model::note_effect(const Ask& ask, const Response& response) {
  const auto parts = split(ask.target, '/');
  if (ask.target.starts_with("/api/v1/credentials/") && !response.refusal)
    tokens_[std::string(parts.back())] = false;
  if (response.refusal) return;

  if (ask.target == "/api/v1/tokens") {
    const Json issued = data_of(response);
    if (issued["expires_at"].is_null()) tokens_[issued["id"].text()] = true;
  } else if (ask.target.ends_with("/erase")) {
    erased_.insert(parse_id(parts.at(parts.size() - 2)).value());
  } else if (ask.target == "/api/v1/checkpoint") {
    signed_for_ = std::max(signed_for_, data_of(response)["position"].number());
  } else if (ask.method == "GET" && ask.target == "/api/v1/status") {
    backed_up_ = std::max(backed_up_, data_of(response)["backup"]["position"].number());
  }
}

void Model::witness(Server& server, Position position) {
  seen_ = std::max(seen_, position);
  const Position readable = std::min(seen_, server.engine().durable());
  if (std::ssize(leaves_) >= readable) return;
  LogCursor events(server.engine().archive().log);
  while (std::ssize(leaves_) < readable) leaves_.push_back(events.leaf_at(std::ssize(leaves_) + 1));
}

void Model::check_wreck() const {
  const std::string books = books_path;
  const Position head = read_head(books + "/head").position;
  require(head >= signed_for_, "a checkpoint of {} has left, and the head is at {}", signed_for_,
          head);
  const auto destroyed = Keyring(books + "/keys", Keyring::Use::reading).destroyed();
  require(std::ranges::includes(destroyed, erased_), "an erased player's key is on the disk");
}

void Model::check_history(const Log& log, Position until) const {
  require(log.last() >= until, "position {} was seen, and the log ends at {}", until, log.last());
  LogCursor events(log);
  for (Position position = 1; position <= std::min(until, std::ssize(leaves_)); ++position) {
    require(events.leaf_at(position) == leaves_[position - 1],
            "the event at {} is not the one that was seen", position);
  }
}

std::set<const Type*> Model::check(Server& server, Position horizon) const {
  const Archive archive = server.engine().archive();
  check_history(archive.log, std::min(seen_, horizon));

  std::set<const Type*> kinds;
  std::set<Digest> keys;
  std::map<MessageId, int> attempts;
  Tally::Found found;
  Sums sums;
  const NoRows none;
  Overlay replayed(&none);
  EventReader events(archive.log, archive.catalogue);
  for (Position position = 1; position <= archive.position; ++position) {
    const Event event = events.at(position);
    kinds.insert(event.body.type);
    const auto& key = event.envelope.request_key;
    require(!key || keys.insert(*key).second, "the request at {} is in the log twice", position);
    if (const auto* attempt = event.body.get_if<outbox::MessageAttempted>())
      ++attempts[attempt->message_id];
    visit_values(event.body, Kind::sealed, [&](const Field&, const void* value) {
      const auto& sealed = *static_cast<const Sealed*>(value);
      const bool is_erased = server.engine().rows().find<Erased>(person_of(sealed)) != nullptr;
      require(archive.secrets.open(sealed).has_value() != is_erased || horizon < seen_,
              "the text at {} is {}", position, is_erased ? "not erased" : "lost");
    });
    tally.look_for(event, found);
    sums.add(event.envelope);
    archive.catalogue.apply(replayed, event.envelope, event.body);
  }
  require(events.envelope_at(archive.position).ends_commit, "the log ends in mid-commit");

  tally.check(found, horizon);
  sums.check(server.engine().rows());
  for (const Type* table : archive.catalogue.rows())
    check_same_rows(*table, server.engine().rows(), replayed);
  for (const auto& [message, count] : deliveries_) {
    require(count <= attempts[message] || horizon < seen_,
            "a message went out {} times, and the log has {}", count, attempts[message]);
  }
  check_tokens(server, horizon != INT64_MAX);
  return kinds;
}

void Model::check_tokens(Server& server, bool may_lack_some) const {
  for (const auto& [id, must_work] : tokens_) {
    const bool works = server.api().site().credentials.find(id) != nullptr;
    require(must_work || !works, "a revoked token is back");
    require(!must_work || works || may_lack_some, "a token is lost");
  }
}

}  // namespace baize::sim
