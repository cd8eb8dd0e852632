#pragma once

// What a player does from their own phone: the floor's commands, for themselves alone.

#include "engine/rules/context.h"
#include "schemas/lobby_api.h"

namespace baize::lobby {

Outcome<MyNight> join_myself(Context& at, const JoinMyself& command);
Outcome<MyNight> leave_list(Context& at, const LeaveList& command);
Outcome<MyNight> answer_my_call(Context& at, const AnswerMyCall& command);
Outcome<MyNight> request_my_seat_change(Context& at, const RequestMySeatChange& command);
Outcome<MyNight> answer_my_offer(Context& at, const AnswerMyOffer& command);
Outcome<MyNight> leave_table(Context& at, const LeaveTable& command);

}  // namespace baize::lobby
