#include "projections/tournament/standings.h"

#include <algorithm>
#include <set>

namespace baize::tournament {
namespace {

using formats::Ties;

/// How many different stacks beat this one on its hand. Equal depths tie.
std::size_t depth_of(const Out& out, std::span<const Out> hand, Ties ties) {
  if (ties == Ties::always) return 0;
  std::set<std::int64_t> larger;
  for (const Out& other : hand) {
    if (ties == Ties::by_table && other.table_number != out.table_number) continue;
    if (!other.chips) return 0;
    if (other.chips > out.chips) larger.insert(*other.chips);
  }
  return larger.size();
}

const Share* share_of(const Tournament& tournament, PlayerId player) {
  if (!tournament.deal) return nullptr;
  const auto& shares = tournament.deal->shares;
  const auto share = std::ranges::find(shares, player, &Share::player_id);
  return share == shares.end() ? nullptr : &*share;
}

}  // namespace

Standings::Standings(const RowSource& rows, const Tournament& tournament)
    : rows_(rows),
      tournament_(tournament),
      totals_(rows.get<Totals>(tournament.id)),
      ladder_(formats::ladder_of(tournament.setup.prizes, totals_.entries, totals_.players,
                                 prize_pool(tournament, totals_))) {}

Finish Standings::of(const Entrant& entrant) {
  if (tournament_.status == Status::cancelled) return {};
  Finish finish{.bounty_won = entrant.bounty_won, .head = entrant.head};
  if (entrant.entries.empty()) return finish;
  for (const Entry& entry : entrant.entries) finish.knockouts += entry.knockouts;

  if (!is_in(entrant)) {
    place_out(entrant, finish);
  } else if (tournament_.status == Status::finished) {
    place_finisher(entrant, finish);
  }
  if (const Share* share = share_of(tournament_, entrant.player_id)) {
    finish.prize = share->amount;
    if (finish.place == 1) finish.prize += tournament_.deal->left_to_play_for;
  }
  if (finish.place) {
    finish.points = formats::points_for(tournament_.setup.points, *finish.place, totals_.players,
                                        finish.knockouts);
  }
  return finish;
}

Money Standings::balance_of(const Entrant& entrant) {
  const Finish finish = of(entrant);
  return finish.prize + finish.bounty_won - entrant.paid;
}

void Standings::place_out(const Entrant& entrant, Finish& finish) {
  const auto its_hand = rows_.get<Bust>(tournament_.id, *entrant.entries.back().bust_id).hand;
  std::int64_t ahead = totals_.remaining + outs_after(block_of(its_hand));
  std::vector<Out> hand;
  for (const Out& out : rows_.get<Rail>(tournament_.id, block_of(its_hand)).outs) {
    if (out.hand > its_hand) ++ahead;
    if (out.hand == its_hand) hand.push_back(out);
  }

  const Ties ties = tournament_.setup.play.ties;
  const std::size_t own =
      depth_of(*std::ranges::find(hand, entrant.number, &Out::number), hand, ties);
  std::int64_t level = 0;
  std::size_t entered_earlier = 0;
  for (const Out& out : hand) {
    const std::size_t depth = depth_of(out, hand, ties);
    if (depth < own) ++ahead;
    if (depth == own) ++level;
    if (depth == own && out.number < entrant.number) ++entered_earlier;
  }

  finish.place = ahead + 1;
  finish.tied = level > 1;
  const Money shared = formats::prizes_for(ladder_, ahead + 1, ahead + level);
  finish.prize = share_out(shared, std::vector<std::int64_t>(level, 1))[entered_earlier];
}

/// The winner, or one of those whose deal ended it.
void Standings::place_finisher(const Entrant& entrant, Finish& finish) const {
  finish.place = 1;
  finish.prize = formats::prizes_for(ladder_, 1, 1);
  finish.bounty_won += std::exchange(finish.head, {});
  if (!tournament_.deal || tournament_.deal->plays_on) return;

  const Share& own = *share_of(tournament_, entrant.player_id);
  for (const Share& other : tournament_.deal->shares) {
    if (other.chips > own.chips) ++*finish.place;
    if (other.chips == own.chips && other.player_id != own.player_id) finish.tied = true;
  }
}

std::int64_t Standings::outs_after(std::int64_t block) {
  const std::int64_t last = block_of(totals_.hands);
  while (std::ssize(outs_after_) <= last - block) {
    const auto& rail = rows_.get<Rail>(tournament_.id, last - std::ssize(outs_after_) + 1);
    outs_after_.push_back(outs_after_.back() + std::ssize(rail.outs));
  }
  return outs_after_[last - block];
}

}  // namespace baize::tournament
