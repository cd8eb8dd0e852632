#include "gateway/sync/briefing.h"

#include <algorithm>
#include <map>

#include "engine/rules/chain/rules.h"
#include "projections/chain/chain.h"

namespace baize::gateway {
namespace {

/// Past this many, the directory is read no further until some have been taken in.
constexpr std::size_t most_postponed = 5000;

Submission by_head_office(Command command) {
  Submission submission{.actor_id = id_cast<ActorId>(chain::head_office), .authority = {true}};
  submission.commands.push_back(std::move(command));
  return submission;
}

}  // namespace

bool take_in(const Doorway& books, const sync::Call& call, const sync::Briefing& briefing,
             const std::string& core_key) {
  std::map<std::pair<chain::Topic, AnyId>, Refusal> postponed;
  for (const auto& [topic, id, code] : call.postponed) postponed[{topic, id}] = code;

  const bool is_in_step = briefing.standing == chain::Standing::in_step;
  std::vector<std::future<Answer>> answers;
  for (const sync::Entry& entry : briefing.entries) {
    if (!is_in_step) break;
    answers.push_back(books.begin(
        by_head_office(command_for<chain::adopt>(sync::Adopt{entry, briefing.offered}))));
  }
  for (std::size_t at = 0; at < answers.size(); ++at) {
    const std::pair key(briefing.entries[at].topic, briefing.entries[at].id);
    const Answer answer = books.await(std::move(answers[at]));
    if (answer.replies) postponed.erase(key);
    if (!answer.replies) postponed[key] = answer.replies.error().code;
  }

  const bool is_stuck = postponed.size() > most_postponed;
  if (is_stuck) {
    for (const sync::Entry& entry : briefing.entries) {
      if (std::ranges::count(call.postponed, entry.id, &chain::Postponement::id) == 0)
        postponed.erase({entry.topic, entry.id});
    }
  }
  sync::NoteProgress progress{.organisation = briefing.organisation,
                              .core_key = core_key,
                              .standing = briefing.standing,
                              .from_version = call.version,
                              .version = is_in_step && !is_stuck ? briefing.version : call.version,
                              .has_more = briefing.has_more || is_stuck};
  for (const auto& [key, code] : postponed)
    progress.postponed.push_back({key.first, key.second, code});
  books.submit(by_head_office(command_for<chain::note_progress>(std::move(progress))));
  return !is_stuck;
}

}  // namespace baize::gateway
