#pragma once

// What is signed and leaves the building.

#include "replay/study.h"
#include "schemas/closes_api.h"

namespace baize {

/// A signed note of the log up to a commit mark. It waits for the head to get that far, so that
/// no crash can leave the log behind a checkpoint unnoticed.
std::string checkpoint_at(const Archive& archive, Position position);

Outcome<closes::SignedCheckpoint> sign_checkpoint(const Study& books,
                                                  const closes::SignCheckpoint&);
Outcome<closes::ReceiptProof> prove_receipt(const Study& books, const closes::ProveReceipt& query);

struct Proven {
  Envelope event;
  Head checkpoint;
};

/// Needs no books. Refuses text that is no proof, and throws Damage for one that does not hold.
Outcome<Proven> check_proof(std::string_view text, const VerifierKey& key);

}  // namespace baize
