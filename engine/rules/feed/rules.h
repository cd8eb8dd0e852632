#pragma once

#include "engine/rules/context.h"
#include "schemas/feed_api.h"
#include "schemas/feed_intake.h"

namespace baize::feed {

// setup.cpp
Outcome<FeedView> add_feed(Context& at, const AddFeed& command);
Outcome<FeedView> change_feed(Context& at, const ChangeFeed& command);
Outcome<void> map_money_type(Context& at, FeedId id, const MoneyType& wanted);
/// Refuses a feed of the other kind. The events that follow belong to its venue.
Outcome<Feed> go_to_feed(Context& at, FeedId id, std::optional<Source> source = {});

// outsiders.cpp
/// Records whatever is new about them. Someone with no name is nobody.
OutsiderId meet(Context& at, const Feed& feed, const Person& person);
Outcome<OutsiderView> link_outsider(Context& at, const LinkOutsider& command);
Outcome<OutsiderView> erase_outsider(Context& at, const EraseOutsider& command);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

// platform.cpp
Outcome<Taken> take_reports(Context& at, const TakeReports& command);

// histories.cpp
Outcome<HandsImported> take_histories(Context& at, const TakeHistories& command);

// deciding.cpp
Outcome<FeedView> decide_finding(Context& at, const DecideFinding& command);

}  // namespace baize::feed
