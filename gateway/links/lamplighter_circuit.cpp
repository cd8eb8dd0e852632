#include "gateway/links/lamplighter_circuit.h"

#include <utility>

#include "engine/machine/time.h"
#include "events/compare.h"
#include "gateway/links/mqtt.h"
#include "gateway/links/mqtt_password.h"

namespace baize::gateway {
namespace {

constexpr Duration pulse_length = seconds(2);
/// A relay may announce itself before it subscribes to its commands.
constexpr Duration relay_settles_in = seconds(1);
constexpr Duration rest_after_trouble = seconds(2);

bool is_same(const std::optional<lights::Address>& one,
             const std::optional<lights::Address>& other) {
  return one && other ? !first_difference(*one, *other) : !one && !other;
}

}  // namespace

/// One connection, and all that is known through it. The next begins knowing nothing, and so tells
/// every lamp what it should be.
class Circuit::Line {
 public:
  Line(Circuit& circuit, const mqtt::Login& login)
      : circuit_(circuit),
        address_(login.address),
        client_(login, circuit.vigil_, [this](const mqtt::Message& message) { hear(message); }) {}

  /// Returns when the plan has another address, or the circuit is done with the connection.
  void serve() {
    while (take_up_plan()) {
      watch_relays();
      if (!changes().empty()) send_changes();
      client_.listen();
    }
  }

 private:
  using Changes = std::vector<std::pair<lights::Switch, bool>>;

  bool take_up_plan() {
    const std::scoped_lock lock(circuit_.mutex_);
    plan_ = circuit_.plan_;
    for (const HallTableId table : std::exchange(circuit_.pulses_asked_, {}))
      pulse_ends_[table] = uptime() + pulse_length;
    return is_same(plan_->address, address_) && !circuit_.must_redial_ &&
           !circuit_.vigil_.is_stopping();
  }

  /// What is written to a broker that hangs is delivered whenever it wakes, however late. So it has
  /// to answer first, and the plan is read after that.
  void send_changes() {
    client_.sound();
    if (!take_up_plan()) return;
    for (const auto& [relay, is_on] : changes()) {
      client_.publish(relay.topic, is_on ? relay.on : relay.off);
      sent_[relay] = is_on;
    }
  }

  /// First what was lit for a table and no longer belongs to one, and then the tables' own.
  Changes changes() {
    forget_what_is_over();
    std::map<lights::Switch, bool> wanted;
    for (const Lamp& lamp : plan_->lamps) {
      const bool is_pulsing = !lamp.in_play && pulse_ends_.contains(lamp.table_id);
      wanted[lamp.relay] = lamp.is_lit != is_pulsing;
    }
    std::erase_if(sent_,
                  [&](const auto& was) { return !was.second && !wanted.contains(was.first); });

    Changes changes;
    for (const auto& [relay, is_on] : sent_) {
      if (!wanted.contains(relay)) changes.emplace_back(relay, false);
    }
    for (const auto& [relay, is_on] : wanted) {
      const auto was = sent_.find(relay);
      if (was == sent_.end() || was->second != is_on) changes.emplace_back(relay, is_on);
    }
    return changes;
  }

  /// Pulses that have had their time, and what was sent to a relay that has since come back.
  void forget_what_is_over() {
    const auto is_due = [now = uptime()](const auto& entry) { return entry.second <= now; };
    std::erase_if(pulse_ends_, is_due);
    for (const Lamp& lamp : plan_->lamps) {
      const auto back = settled_at_.find(lamp.table_id);
      if (back == settled_at_.end() || !is_due(*back)) continue;
      sent_.erase(lamp.relay);
      settled_at_.erase(back);
    }
  }

  void watch_relays() {
    std::set<std::string, std::less<>> topics;
    for (const Lamp& lamp : plan_->lamps) {
      if (lamp.greeting) topics.insert(lamp.greeting->topic);
    }
    for (const std::string& topic : topics) {
      if (!watched_.contains(topic)) client_.subscribe(topic);
    }
    for (const std::string& topic : watched_) {
      if (topics.contains(topic)) continue;
      client_.unsubscribe(topic);
      const std::scoped_lock lock(circuit_.mutex_);
      circuit_.greetings_.erase(topic);
    }
    watched_ = std::move(topics);
  }

  void hear(const mqtt::Message& message) {
    if (!watched_.contains(message.topic)) return;
    for (const Lamp& lamp : plan_->lamps) {
      const bool is_back = lamp.greeting && lamp.greeting->topic == message.topic &&
                           lamp.greeting->payload == message.payload;
      if (is_back && !message.is_retained) settled_at_[lamp.table_id] = uptime() + relay_settles_in;
    }
    const std::scoped_lock lock(circuit_.mutex_);
    circuit_.greetings_[std::string(message.topic)] = message.payload;
  }

  Circuit& circuit_;
  const std::optional<lights::Address> address_;
  std::shared_ptr<const Plan> plan_;
  std::map<lights::Switch, bool> sent_;
  std::map<HallTableId, Duration> pulse_ends_;
  std::map<HallTableId, Duration> settled_at_;
  std::set<std::string, std::less<>> watched_;
  mqtt::Client client_;
};

Circuit::Circuit(const DataDirectory& directory, VenueId venue, std::string client_id)
    : directory_(directory),
      venue_(venue),
      client_id_(std::move(client_id)),
      vigil_("the lights of the venue " + to_text(venue) + " cannot be switched",
             [this](Vigil&) { keep_up(); }) {}

void Circuit::follow(Plan plan) {
  const std::scoped_lock lock(mutex_);
  const bool has_moved = !is_same(plan.address, plan_->address);
  plan_ = std::make_shared<const Plan>(std::move(plan));
  if (has_moved) vigil_.wake();
}

void Circuit::pulse(HallTableId table) {
  const std::scoped_lock lock(mutex_);
  pulses_asked_.insert(table);
}

void Circuit::redial() {
  must_redial_ = true;
  vigil_.wake();
}

lights::State Circuit::state() const {
  return plan()->address ? state_.load() : lights::State::off;
}

std::vector<lights::Presence> Circuit::relays() const {
  if (state() != lights::State::connected) return {};
  const std::scoped_lock lock(mutex_);
  std::vector<lights::Presence> relays;
  for (const Lamp& lamp : plan_->lamps) {
    if (!lamp.greeting) continue;
    const auto said = greetings_.find(lamp.greeting->topic);
    if (said == greetings_.end()) continue;
    relays.push_back({lamp.table_id, said->second == lamp.greeting->payload});
  }
  return relays;
}

std::shared_ptr<const Circuit::Plan> Circuit::plan() const {
  const std::scoped_lock lock(mutex_);
  return plan_;
}

/// The vigil calls it again as soon as it returns.
void Circuit::keep_up() try {
  const auto address = plan()->address;
  if (!address) {
    state_ = lights::State::connecting;
    vigil_.rest(hours(1));
    return;
  }
  must_redial_ = false;
  Line line(*this, {*address, client_id_, mqtt::password_for(directory_, venue_, *address)});
  {
    const std::scoped_lock lock(mutex_);
    pulses_asked_.clear();
    greetings_.clear();
  }
  state_ = lights::State::connected;
  vigil_.note(std::nullopt);
  line.serve();
  state_ = lights::State::connecting;
} catch (const std::exception& error) {
  const auto* trouble = dynamic_cast<const mqtt::Trouble*>(&error);
  state_ = trouble ? trouble->state : lights::State::unreachable;
  vigil_.note(error.what());
  vigil_.rest(rest_after_trouble);
}

}  // namespace baize::gateway
