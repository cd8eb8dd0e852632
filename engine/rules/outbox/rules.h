#pragma once

#include "engine/catalogue.h"
#include "engine/rules/context.h"
#include "schemas/outbox_api.h"

namespace baize::outbox {

// posting.cpp: for other areas' rules, and for staff.

/// The letter names its channel, and has the address that the channel needs.
Message queue(Context& at, const Letter& letter);
/// Queues a copy of the letter for each of its player's devices.
void push(Context& at, Letter letter);
/// Queues the letter as an SMS, if the venue sends them and its player has a phone number.
void text(Context& at, Letter letter);
/// Nothing more about the subject goes out. What waited until it expired counts as a failure.
void withdraw(Context& at, AnyId subject);

Outcome<Settings> change_settings(Context& at, const ChangeMessageSettings& command);
Outcome<Troubles> dismiss_trouble(Context& at, const DismissTrouble& command);

std::vector<Reversal> reversals();

// delivery.cpp: for the courier.

Outcome<Parcel> attempt(Context& at, const Attempt& command);
Outcome<Message> record_receipt(Context& at, const Receipt& receipt);
/// Ends a message that is queued, and leaves it to staff.
void fail(Context& at, const Message& message, Fault fault);
/// Ends a message that is still pending, and is no longer wanted.
void give_up(Context& at, const Message& message);
/// Puts the pending messages in doubt, for staff: the lost machine may have sent them.
void hold_pending(Context& at);

// email.cpp

Outcome<EmailSettings> set_up_email(Context& at, const SetUpEmail& command);
Outcome<EmailSettings> turn_email_off(Context& at, const TurnEmailOff& command);
Outcome<Delivery> send_test_email(Context& at, const SendTestEmail& command);
Outcome<Delivery> email_receipt(Context& at, const EmailReceipt& command);
/// Its outcome tells who is a user, so it is not for whoever asked.
Outcome<Delivery> ask_for_reset(Context& at, const AskForReset& command);

// devices.cpp

/// The caller has checked the endpoint and the keys.
Outcome<MyDevices> subscribe(Context& at, const Subscribe& command);
Outcome<MyDevices> unsubscribe(Context& at, const Unsubscribe& command);
Outcome<Nothing> forget_devices(Context& at, const ForgetDevices& command);
Outcome<void> part_with(Context& at, PlayerId player, bool forfeit);

}  // namespace baize::outbox
