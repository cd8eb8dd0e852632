#include "gateway/call.h"

#include "gateway/site.h"
#include "schemas/players.h"

namespace baize::gateway {

void Call::answer(const Answer& answer) {
  this->answer(response_to(answer, site.engine.secrets()));
}

void Call::answer(Response response) {
  ensure(static_cast<bool>(respond_), "a call was answered twice");
  response.concerns = concerns;
  response.concerns_a_player = !concerns.is_nobody() && site.engine.rows().find<players::Player>(
                                                            id_cast<PlayerId>(concerns));
  response.headers.insert(response.headers.end(), headers_.begin(), headers_.end());
  std::exchange(respond_, nullptr)(std::move(response));
}

void Call::answer_now(Outcome<Value> reply) {
  answer(Answer{as_replies(std::move(reply)), site.engine.durable()});
}

Response response_to(const Answer& answer, const Secrets& secrets) {
  if (!answer.replies) return refused(answer.replies.error(), answer.position);
  try {
    return succeeded(answer.replies->front().ref(), secrets, answer.position);
  } catch (const std::exception& error) {
    return refused(refusal_for(error).value(), answer.position);
  }
}

}  // namespace baize::gateway
