#include <algorithm>
#include <map>

#include "events/currencies.h"
#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"
#include "projections/reports/days.h"

namespace baize::feed {
namespace {

/// Sums under a key, with each currency apart.
class Lines {
 public:
  using Key = std::array<std::int64_t, 3>;

  explicit Lines(const Feed& feed) : feed_(feed) {}

  RakeRow& add(std::int32_t money_type, const Key& key, std::int64_t hands, Money rake) {
    const auto currency = currency_of(feed_, money_type);
    const auto unmapped = currency ? std::nullopt : std::optional<std::int64_t>(money_type);
    const RakeRow blank{.currency = currency, .money_type = unmapped};
    RakeRow& row = rows_.try_emplace({unmapped, currency, key}, blank).first->second;
    row.hands += hands;
    row.rake += rake;
    return row;
  }

  [[nodiscard]] std::vector<RakeRow> rows() const {
    std::vector<RakeRow> rows;
    rows.reserve(rows_.size());
    for (const auto& [key, row] : rows_) rows.push_back(row);
    return rows;
  }

 private:
  const Feed& feed_;
  std::map<std::tuple<std::optional<std::int64_t>, std::optional<std::string>, Key>, RakeRow> rows_;
};

/// Such as "0.50/1.00", or "0.50/1.00/0.10" with an ante.
std::string text_of(const Stakes& stakes, const Currency& currency) {
  std::string text =
      to_text(stakes.small_blind, currency) + "/" + to_text(stakes.big_blind, currency);
  return stakes.ante.is_zero() ? text : text + "/" + to_text(stakes.ante, currency);
}

void add_total(Lines& lines, const RowSource& rows, RakeGrouping grouping, const TableDay& day,
               const StakeTotal& total) {
  const auto add = [&](const Lines::Key& key) -> RakeRow& {
    return lines.add(day.money_type, key, total.hands, total.rake);
  };
  const auto& [small_blind, big_blind, ante] = total.stakes;
  if (grouping == RakeGrouping::day) {
    add({day.day.number}).label = to_text(day.day);
  } else if (grouping == RakeGrouping::table) {
    add({day.table_number}).label = rows.get<Table>(day.feed_id, day.table_number)
                                        .name.value_or(std::to_string(day.table_number));
  } else if (grouping == RakeGrouping::stake) {
    RakeRow& row = add({big_blind.minor(), small_blind.minor(), ante.minor()});
    row.label = text_of(total.stakes, written_as(row.currency.value_or("")));
  }
}

void add_player(Lines& lines, const RowSource& rows, rakeback::Method method,
                const PlayerDay& day) {
  if (day.hands == 0) return;
  RakeRow& row = lines.add(day.money_type, {static_cast<std::int64_t>(day.player_id.bits)},
                           day.hands, share_by(method, day.shares));
  row.result = row.result.value_or(Money{}) + day.result;
  if (row.player_id || day.player_id.is_nobody()) return;
  row.player_id = day.player_id;
  row.player_name = rows.get<Outsider>(day.player_id).name;
}

}  // namespace

Money share_by(rakeback::Method method, const Shares& shares) {
  if (method == rakeback::Method::dealt) return shares.dealt;
  return method == rakeback::Method::contributed ? shares.contributed : shares.weighted;
}

Outcome<RakeReport> report_rake(const Reading& at, const ReportRake& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const auto feed = known_feed(at.rows, query.feed_id);
  if (!feed) return refusal_of(feed);
  const auto grouping = query.group_by.value_or(RakeGrouping::day);
  const auto method = query.method.value_or(rakeback::Method::weighted);

  Lines totals(**feed);
  Lines lines(**feed);
  for (const TableDay* day : days->scan<TableDay>(at.rows, query.feed_id)) {
    for (const StakeTotal& total : day->totals) {
      totals.add(day->money_type, {}, total.hands, total.rake);
      add_total(lines, at.rows, grouping, *day, total);
    }
  }
  if (grouping == RakeGrouping::player) {
    for (const PlayerDay* day : days->scan<PlayerDay>(at.rows, query.feed_id))
      add_player(lines, at.rows, method, *day);
  }
  RakeReport report{days->from, days->to, method, totals.rows(), lines.rows()};
  if (grouping == RakeGrouping::player) {
    std::ranges::stable_sort(report.rows, {}, [](const RakeRow& row) {
      return std::tuple(row.money_type, row.currency, -row.rake);
    });
  }
  return report;
}

}  // namespace baize::feed
