#include "gateway/csv.h"

#include "events/csv_writer.h"
#include "events/text.h"

namespace baize::gateway {

Response csv_response_to(const Answer& answer, const Secrets& secrets,
                         const Currency& currency) try {
  if (!answer.replies) return refused(answer.replies.error(), answer.position);
  const Ref report = answer.replies->front().ref();
  const std::string name = snake_case(report.type->name);
  return {.body = to_csv(*report.type->field("rows"), report.object, secrets, currency),
          .content_type = "text/csv; charset=utf-8",
          .position = answer.position,
          .headers = {{"Content-Disposition", "attachment; filename=\"" + name + ".csv\""}}};
} catch (const std::exception& error) {
  return refused(refusal_for(error).value(), answer.position);
}

}  // namespace baize::gateway
