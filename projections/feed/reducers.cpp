// Feeds, their players and their findings.

#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"

namespace baize::feed {
namespace {

/// The list that whatever it is about keeps of its findings. An unreadable message is about
/// nothing.
std::vector<FeedFindingId>* list_holding(Rows& rows, const Finding& finding) {
  const FeedId feed = finding.feed_id;
  const Discrepancy& about = finding.discrepancy;
  if (about.code == Code::unreadable) return nullptr;
  if (about.hand) return &rows.edit<Played>(feed, *about.hand).finding_ids;
  if (!about.player_id) return &rows.edit<Purse>(feed, about.money_type).finding_ids;
  return &rows.edit<Stay>(feed, *about.table_number, *about.player_id).finding_ids;
}

void put_finding(Rows& rows, const Finding& finding) {
  rows.put(finding);
  add_flows(rows, finding.feed_id, finding.discrepancy.money_type,
            flows_of(finding.discrepancy, finding.written_off));
  if (auto* list = list_holding(rows, finding)) list->push_back(finding.id);
  if (finding.written_off) return;
  rows.put(OpenFinding{finding.feed_id, finding.id});
  ++rows.edit<Pulse>(finding.feed_id).open_findings;
}

Finding take_finding(Rows& rows, FeedFindingId id) {
  Finding finding = rows.get<Finding>(id);
  rows.erase<Finding>(id);
  add_flows(rows, finding.feed_id, finding.discrepancy.money_type,
            -flows_of(finding.discrepancy, finding.written_off));
  if (auto* list = list_holding(rows, finding)) std::erase(*list, id);
  if (finding.written_off) return finding;
  rows.erase<OpenFinding>(finding.feed_id, id);
  --rows.edit<Pulse>(finding.feed_id).open_findings;
  return finding;
}

}  // namespace

void add_flows(Rows& rows, FeedId feed, std::int32_t money_type, const Flows& flows) {
  rows.edit_or_add(Purse{feed, money_type}).flows += flows;
}

void reduce(Rows& rows, const Stamp& stamp, const FeedAdded& event) {
  rows.put(Feed{event.feed_id, stamp.venue_id, event.source, event.settings});
  rows.put(Pulse{event.feed_id});
}

void reduce(Rows& rows, const Stamp&, const FeedChanged& event) {
  rows.edit<Feed>(event.feed_id).settings = event.settings;
}

void reduce(Rows& rows, const Stamp&, const MoneyTypeMapped& event) {
  rows.edit<Feed>(event.feed_id)
      .currencies.push_back({event.money_type, event.currency, event.unit});
}

void reduce(Rows& rows, const Stamp&, const OutsiderMet& event) {
  rows.put(Outsider{event.player_id, event.feed_id, event.name});
  rows.put(OutsiderIn{event.feed_id, event.player_id});
  rows.put(OutsiderOf{event.handle, event.player_id});
}

void reduce(Rows& rows, const Stamp&, const OutsiderIdentified& event) {
  auto& outsider = rows.edit<Outsider>(event.player_id);
  outsider.external_id = event.external_id;
  outsider.aliases = event.aliases;
  rows.edit<OutsiderOf>(event.handle).is_identified = true;
  for (const Alias& alias : event.aliases) rows.put(AliasOf{alias.handle, event.player_id});
}

void reduce(Rows& rows, const Stamp&, const OutsiderLinked& event) {
  auto& member = rows.edit<Outsider>(event.player_id).member_id;
  if (member) rows.erase<LinkOf>(*member, event.player_id);
  member = event.member_id;
  if (member) rows.put(LinkOf{*member, event.player_id});
}

void reduce(Rows& rows, const Stamp& stamp, const FindingRaised& event) {
  put_finding(rows, {event.finding_id, event.feed_id, event.discrepancy, stamp.day});
}

void reduce(Rows& rows, const Stamp&, const FindingCleared& event) {
  take_finding(rows, event.finding_id);
}

void reduce(Rows& rows, const Stamp&, const FindingWrittenOff& event) {
  Finding finding = take_finding(rows, event.finding_id);
  finding.written_off = true;
  put_finding(rows, finding);
}

}  // namespace baize::feed
