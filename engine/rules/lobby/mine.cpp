#include "engine/rules/cash/rules.h"
#include "engine/rules/lobby/rules.h"
#include "engine/rules/waitlist/rules.h"
#include "projections/cash/floor.h"
#include "projections/lobby/lobby.h"

namespace baize::lobby {
namespace {

/// The staff's reply is dropped, with whatever it holds that a player may not see.
template <class Reply>
Outcome<MyNight> my_night_after(const Outcome<Reply>& done, const Reading& at, PlayerId me) {
  if (!done) return refusal_of(done);
  return show_my_night(at, {me});
}

Outcome<cash::SeatChangeView> answer_offer(Context& at, const AnswerMyOffer& command) {
  const auto request = show_my_night(at, {command.player_id})->seat_change;
  if (!request) return refuse(Refusal::request_not_pending);
  if (command.answer == OfferAnswer::cancel) return cash::cancel_seat_change(at, {request->id});
  if (!request->offer) return refuse(Refusal::not_called);
  return command.answer == OfferAnswer::accept ? cash::fulfil_seat_change(at, {request->id})
                                               : cash::decline_seat_change(at, {request->id});
}

}  // namespace

Outcome<MyNight> join_myself(Context& at, const JoinMyself& command) {
  const PlayerId me = command.player_id;
  return my_night_after(waitlist::join(at, {command.waitlist_id, me}), at, me);
}

Outcome<MyNight> leave_list(Context& at, const LeaveList& command) {
  const PlayerId me = command.player_id;
  return my_night_after(waitlist::remove(at, {command.waitlist_id, me}), at, me);
}

Outcome<MyNight> answer_my_call(Context& at, const AnswerMyCall& command) {
  const PlayerId me = command.player_id;
  return my_night_after(waitlist::respond(at, {command.waitlist_id, me, command.answer}), at, me);
}

Outcome<MyNight> request_my_seat_change(Context& at, const RequestMySeatChange& command) {
  const PlayerId me = command.player_id;
  const auto* session = cash::session_of(at.rows, me);
  const auto* wanted =
      command.table_id ? at.rows.find<cash::CashTable>(*command.table_id) : nullptr;
  if (session && wanted && wanted->setup.waitlist_id != session->waitlist_id) {
    return refuse(Refusal::invalid_request, {.field = "table_id", .cause = Cause::not_allowed},
                  "table_id must be a table of your own game. For another, join its list.");
  }
  const cash::RequestSeatChange request{
      {}, me, command.table_id, command.requested_seat, command.reason};
  return my_night_after(cash::request_seat_change(at, request), at, me);
}

Outcome<MyNight> answer_my_offer(Context& at, const AnswerMyOffer& command) {
  return my_night_after(answer_offer(at, command), at, command.player_id);
}

Outcome<MyNight> leave_table(Context& at, const LeaveTable& command) {
  const auto* session = cash::session_of(at.rows, command.player_id);
  if (!session || session->venue_id != at.venue_id) return refuse(Refusal::player_not_seated);
  return my_night_after(cash::stand(at, {session->table_id, session->seat}), at, command.player_id);
}

}  // namespace baize::lobby
