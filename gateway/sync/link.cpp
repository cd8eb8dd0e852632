#include "gateway/sync/link.h"

#include <algorithm>

#include "engine/machine/time.h"
#include "engine/rules/roaming/rules.h"
#include "gateway/sync/answering.h"
#include "projections/chain/chain.h"
#include "projections/roaming/roaming.h"
#include "schemas/organisation.h"

namespace baize::gateway {
namespace {

/// Someone is standing at the till meanwhile.
constexpr Duration wait_for_peer = seconds(2);
constexpr int most_in_a_lane = 4;
constexpr Duration between_looks{200'000};
constexpr Duration between_tries = seconds(1);

/// Books that Core has shut out must not speak for their wallets.
Outcome<Nothing> may_speak(const RowSource& rows) {
  const auto standing = chain::standing_of(rows);
  if (standing == chain::Standing::diverged || standing == chain::Standing::superseded)
    return refuse(Refusal::wallet_frozen);
  return Nothing{};
}

sync::Peers waited_for(const RowSource& rows) {
  sync::Peers waiting;
  if (!may_speak(rows)) return waiting;
  for (const VenueId id : roaming::peers_waited_for(rows)) {
    if (const auto* peer = rows.find<chain::Peer>(id)) waiting.peers.push_back(*peer);
  }
  return waiting;
}

Submission unsigned_for(Command command) {
  Submission submission;
  submission.commands.push_back(std::move(command));
  return submission;
}

}  // namespace

Link::Link(Site& site, const SyncSettings& settings)
    : site_(site),
      identity_(site.engine),
      line_(settings.nats),
      uplink_(site.engine, identity_, settings),
      listener_("other venues cannot be heard", [this](Vigil& vigil) { listen(vigil); }),
      sender_("transfers cannot be sent", [this](Vigil& vigil) { send_notes(vigil); }) {
  // Whoever was waiting for these is gone.
  site.engine.submit(unsigned_for(command_for<roaming::void_holds>(roaming::VoidHolds{})),
                     [](const Answer&) {});
  site.neighbours = this;
}

Link::~Link() {
  site_.neighbours = nullptr;
  is_listening_ = false;
  uplink_.stop();
  listener_.stop();
  sender_.stop();
}

bool Link::can_ask() const {
  return is_listening_ && std::ranges::min_element(asking_)->load() < most_in_a_lane;
}

void Link::ask_peer(const chain::Peer& peer, sync::Request request, Then then) {
  ask_aside([this, peer, request = std::move(request)](
                const nats::Connection& connection) { return ask(connection, peer, request); },
            std::move(then));
}

void Link::ask_to_invite(PlayerId player, Then then) {
  ask_aside(
      [this, player](const nats::Connection& connection) {
        const auto cipher = uplink_.cipher();
        return cipher ? cipher->ask(connection, sync::subjects::invite(identity_.handle),
                                    chain::IssueCoreLink{player}, wait_for_peer)
                      : std::nullopt;
      },
      std::move(then));
}

void Link::ask_aside(Asking asking, Then then) {
  Loop& loop = site_.engine.loop();
  if (!can_ask()) return loop.post([then = std::move(then)]() mutable { then(std::nullopt); });
  const auto lane = std::ranges::min_element(asking_) - asking_.begin();
  ++asking_.at(lane);
  lanes_.at(lane).post(
      [this, &loop, lane, asking = std::move(asking), then = std::move(then)]() mutable {
        std::optional<sync::Response> response;
        try {
          const auto connection = line_.if_open();
          if (connection && is_listening_) response = asking(*connection);
        } catch (const std::exception&) {
          response.reset();
        }
        --asking_.at(lane);
        loop.post([then = std::move(then), response = std::move(response)]() mutable {
          then(std::move(response));
        });
      });
}

std::optional<sync::Response> Link::ask(const nats::Connection& connection, const chain::Peer& peer,
                                        const sync::Request& request) const {
  if (peer.is_retired) return std::nullopt;
  const VerifierKey key = VerifierKey::parse(peer.key).value();
  const auto subject =
      sync::subjects::inbox(sync::handle_of(key), peer.origin, to_text(identity_.seat_id));
  return sync::Cipher(identity_.signer, key).ask(connection, subject, request, wait_for_peer);
}

void Link::listen(Vigil& vigil) {
  is_listening_ = false;
  const auto connection = line_.open();
  nats::Listener listener(
      *connection, sync::subjects::inbox(identity_.handle, identity_.eras.back().origin, "*"));
  const Doorway books(site_.engine, vigil);
  is_listening_ = !vigil.is_stopping();
  vigil.note(std::nullopt);
  while (!vigil.is_stopping()) {
    const auto message = listener.next(between_looks);
    if (!message) continue;
    if (message->subject().ends_with(".core")) {
      answer_core(books, *connection, *message);
    } else {
      answer(books, *connection, *message);
    }
  }
}

void Link::answer_core(const Doorway& books, const nats::Connection& connection,
                       const nats::Message& message) {
  const auto cipher = uplink_.cipher();
  const auto request =
      cipher ? cipher->open<sync::Request>(message.data(), message.subject()) : std::nullopt;
  if (!request) return;
  if (request->delivered) uplink_.hear_of(*request->delivered);
  if (request->relay && uplink_.time_at_core() < request->relay->expires_at)
    cipher->answer(connection, message, answer_relay(books, *request->relay));
}

void Link::answer(const Doorway& books, const nats::Connection& connection,
                  const nats::Message& message) {
  const auto sender = parse_id(sync::subjects::last_of(message.subject())).value_or(unknown_id);
  const auto peer = books.read<chain::Peer>([sender](const Reading& at) -> Outcome<chain::Peer> {
    const auto* known = at.rows.find<chain::Peer>(id_cast<VenueId>(sender));
    const bool is_heard = known && !known->is_retired && may_speak(at.rows) &&
                          known->currency == at.rows.get<organisation::Organisation>().currency;
    if (!is_heard) return not_found("peer");
    return *known;
  });
  // An empty reply spares the sender its wait.
  if (!peer) return message.answer(connection, "");
  const sync::Cipher cipher(identity_.signer, VerifierKey::parse(peer->key).value());
  if (auto request = cipher.open<sync::Request>(message.data(), message.subject()))
    cipher.answer(connection, message, answer_peer(books, peer->seat_id, std::move(*request)));
}

void Link::send_notes(Vigil& vigil) {
  const Doorway books(site_.engine, vigil);
  vigil.rest(between_looks);
  if (!is_listening_) return;
  const auto waiting =
      books.read<sync::Peers>([](const Reading& at) { return waited_for(at.rows); });
  for (const chain::Peer& peer : waiting.value().peers) {
    if (uptime() < resting_[peer.id] || vigil.is_stopping()) continue;
    if (!send_notes_to(books, peer)) resting_[peer.id] = uptime() + between_tries;
  }
  vigil.note(std::nullopt);
}

bool Link::send_notes_to(const Doorway& books, const chain::Peer& peer) {
  const auto connection = line_.if_open();
  if (!connection) return false;
  const auto notes = books.read<roaming::TakeNotes>(
      [id = peer.id](const Reading& at) { return roaming::notes_for(at.rows, id); });
  auto taken = sync::reply_in<roaming::Acknowledge>(
      ask(*connection, peer, {.notes = notes.value()}), Refusal::home_unreachable);
  if (!taken) return false;
  taken->peer_id = peer.id;
  books.submit(unsigned_for(command_for<roaming::acknowledge>(*taken)));
  // Only now, so that what a visitor tops up stays theirs to spend while their home is away.
  books.submit(unsigned_for(command_for<roaming::send_home>(roaming::SendHome{peer.id})));
  return true;
}

}  // namespace baize::gateway
