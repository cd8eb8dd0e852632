#include "tests/sim/tally.h"

#include <fmt/ranges.h>

#include <set>

#include "schemas/home.h"
#include "schemas/wallet.h"
#include "tests/sim/violation.h"

namespace baize::sim {

Ask Tally::make_entry(Chance& chance) {
  Entry entry;
  std::vector<Ask> commands(chance.one_in(4) ? chance.pick({2, 3, 3, 150}) : 1, {"POST"});
  for (Ask& command : commands) {
    const std::int64_t amount = ++last_amount_;
    const bool is_buy_in = chance.one_in(2);
    (is_buy_in ? entry.buy_ins : entry.top_ups).push_back(amount);
    command.target = is_buy_in ? fmt::format("/api/sessions/{}/buy-ins", game_)
                               : fmt::format("/api/v1/wallets/{}/deposits", player_);
    command.body = is_buy_in ? fmt::format(R"({{"player_id":"{}","amount":{}}})", player_, amount)
                             : fmt::format(R"({{"method":"card","amount":{}}})", amount);
  }
  Ask ask = commands.front();
  if (commands.size() > 1) {
    std::vector<std::string> parts;
    parts.reserve(commands.size());
    for (const Ask& command : commands) {
      parts.push_back(fmt::format(R"({{"method":"POST","path":"{}","body":{}}})", command.target,
                                  command.body));
    }
    ask = {"POST", "/api/v1/batch", fmt::format(R"({{"commands":[{}]}})", fmt::join(parts, ","))};
  }
  if (chance.one_in(10)) ask.target += "?dry_run=true";
  entries_[ask.body] = std::move(entry);
  return ask;
}

Ask Tally::make_reading(Chance& chance, Position position) const {
  Ask ask{"GET", chance.one_in(2) ? "/api/sessions/" + game_ : "/api/v1/wallets/" + player_};
  if (chance.one_in(4)) ask.target += fmt::format("?as_of={}", chance.between(1, position));
  return ask;
}

void Tally::sent(const Ask& ask) {
  const auto entry = entries_.find(ask.body);
  if (entry != entries_.end() && !ask.target.ends_with("dry_run=true")) ++entry->second.in_doubt;
}

void Tally::heard(const Ask& ask, const Response& response) {
  const bool is_ours =
      ask.target.find(game_) != std::string::npos || ask.target.find(player_) != std::string::npos;
  if (ask.method == "GET" && is_ours && !response.refusal)
    saw(data_of(response), response.position);

  const auto entry = entries_.find(ask.body);
  if (entry == entries_.end() || ask.target.ends_with("dry_run=true")) return;
  if (!response.refusal) entry->second.acknowledged_at = response.position;
  if (response.refusal && response.refusal != Refusal::outcome_unknown) --entry->second.in_doubt;
}

void Tally::saw(const Json& view, Position position) {
  const bool is_of_wallet = view.has("base");
  readings_.push_back(
      {is_of_wallet, position, view[is_of_wallet ? "base" : "chips_taken"].number()});
}

void Tally::look_for(const Event& event, Found& found) const {
  if (const auto* bought = event.body.get_if<home::BoughtIn>();
      bought && to_text(bought->session_id) == game_)
    found.buy_ins.emplace(bought->amount.minor(), event.envelope.position);
  if (const auto* paid = event.body.get_if<wallet::Deposited>();
      paid && to_text(paid->player_id) == player_)
    found.top_ups.emplace(paid->amount.minor(), event.envelope.position);
}

void Tally::check(const Found& found, Position horizon) const {
  for (const auto& [body, entry] : entries_) {
    std::set<std::size_t> counts;
    for (const auto amount : entry.buy_ins) counts.insert(found.buy_ins.count(amount));
    for (const auto amount : entry.top_ups) counts.insert(found.top_ups.count(amount));
    const std::size_t count = *counts.rbegin();
    require(count <= 1, "a command is in the log {} times: {:.200}", count, body);
    require(counts.size() == 1, "only a part of a batch is in the log: {:.200}", body);
    require(count == 0 || entry.in_doubt > 0, "a refused command is in the log: {:.200}", body);
    require(count == 1 || !entry.acknowledged_at || *entry.acknowledged_at > horizon,
            "an acknowledged command is lost: {:.200}", body);
  }
  for (const auto& [is_of_wallet, position, total] : readings_) {
    std::int64_t sum = 0;
    for (const auto& [amount, at] : is_of_wallet ? found.top_ups : found.buy_ins)
      sum += at <= position ? amount : 0;
    require(sum == total || position > horizon,
            "the {} showed {} at position {}, and the log gives {}",
            is_of_wallet ? "wallet" : "game", total, position, sum);
  }
}

}  // namespace baize::sim
