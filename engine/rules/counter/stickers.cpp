#include "engine/rules/counter/rules.h"
#include "projections/counter/counter.h"

namespace baize::counter {

Outcome<StickerView> issue_sticker(Context& at, const IssueSticker& command) {
  const auto was = sticker_on(at, command.table_id);
  if (!was) return refusal_of(was);
  if (was->sticker_id) at.record(StickerRevoked{*was->sticker_id, was->table});
  at.record(StickerIssued{at.new_id<StickerId>(), command.table_id, was->table});
  return sticker_on(at, command.table_id);
}

Outcome<StickerView> revoke_sticker(Context& at, const RevokeSticker& command) {
  const auto was = find_sticker(at, command.sticker_id).and_then([&](const Sticker* sticker) {
    return sticker_on(at, sticker->table_id);
  });
  if (!was) return refusal_of(was);
  at.record(StickerRevoked{command.sticker_id, was->table});
  return sticker_on(at, was->table_id);
}

}  // namespace baize::counter
