#pragma once

#include <map>
#include <string>

#include "engine/engine.h"
#include "gateway/access/approvals.h"
#include "gateway/access/attempts.h"
#include "gateway/access/credentials.h"
#include "gateway/access/passwords.h"
#include "gateway/links/settings.h"
#include "gateway/trail/trail.h"
#include "gateway/upkeep/upkeep.h"
#include "replay/runs.h"
#include "schemas/feed_api.h"

namespace baize::gateway {

class Lamplighter;
class Neighbours;

/// What the gateway keeps beside the engine.
struct Site {
  explicit Site(Engine& books)
      : engine(books),
        credentials(books.directory()),
        passwords(books.loop()),
        runs(books),
        trail(books.directory()),
        upkeep(books.directory()) {}
  /// A backup on a worker reads what is kept here.
  ~Site() { engine.loop().stop_workers(); }

  [[nodiscard]] const std::string& own_url() const {
    return public_url.empty() ? local_url : public_url;
  }

  Engine& engine;
  Credentials credentials;
  Passwords passwords;
  Attempts attempts_by_address{30};
  Attempts attempts_by_account{10};
  Attempts attempts_by_pin{5};
  /// Orders from a table's sticker.
  Attempts orders_by_sticker{20};
  Attempts resets_by_account{3};
  /// Numbers that were nobody's card.
  Attempts cards_by_kiosk{10};
  Approvals approvals;
  Runs runs;
  Trail trail;
  Upkeep upkeep;
  LinkSettings links;
  /// Null unless the server syncs with a Core.
  Neighbours* neighbours = nullptr;
  /// Null except in a server.
  Lamplighter* lamplighter = nullptr;
  /// For each feed that has a subject.
  std::map<FeedId, feed::BrokerReading> readings;
  /// Where other people reach the server, with no slash at the end. Empty when that is not known.
  std::string public_url;
  /// Where someone at this machine does.
  std::string local_url;
};

}  // namespace baize::gateway
