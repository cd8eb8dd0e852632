#pragma once

#include <set>

#include "projections/audit.h"
#include "projections/reading.h"
#include "schemas/feed_api.h"
#include "schemas/players.h"

namespace baize::feed {

// feeds.cpp
Outcome<const Feed*> known_feed(const RowSource& rows, FeedId id);
Outcome<FeedView> show_feed(const Reading& at, const ShowFeed& query);
Outcome<FeedList> list_feeds(const Reading& at, const ListFeeds& query);
Outcome<FeedReport> show_report(const Reading& at, const ShowReport& query);
Outcome<TablePage> list_tables(const Reading& at, const ListTables& query);
Outcome<HandView> show_hand(const Reading& at, const ShowHand& query);
std::optional<std::string> label_feed(const RowSource& rows, const Secrets& secrets, AnyId id);

// findings.cpp
/// A sentence, which names nobody.
std::string message_for(const Feed& feed, const Discrepancy& discrepancy);
FindingView view_of(const RowSource& rows, const Finding& finding);
Outcome<FindingPage> list_findings(const Reading& at, const ListFindings& query);
void audit_feeds(Audit& audit);

// outsiders.cpp
Digest outsider_handle(const Secrets& secrets, FeedId feed, std::string_view name);
/// Which of our players they are, if any. Never a duplicate, or one who has been erased.
const players::Player* member_of(const RowSource& rows, OutsiderId id);
/// The other way, by the links and external ids of this one id, and not of its duplicates.
std::set<OutsiderId> outsiders_of(const RowSource& rows, PlayerId player);
OutsiderView view_of(const RowSource& rows, const Outsider& outsider);
Outcome<OutsiderPage> list_outsiders(const Reading& at, const ListOutsiders& query);
std::optional<std::string> label_outsider(const RowSource& rows, const Secrets& secrets, AnyId id);

// rake.cpp
Money share_by(rakeback::Method method, const Shares& shares);
Outcome<RakeReport> report_rake(const Reading& at, const ReportRake& query);

// reducers.cpp
/// For a reducer.
void add_flows(Rows& rows, FeedId feed, std::int32_t money_type, const Flows& flows);

}  // namespace baize::feed
